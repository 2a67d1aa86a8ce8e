import type { Host } from '@fourship/core/sim';
import { shell, type Question } from '@fourship/core/view';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeError } from '../../sim/refusals.ts';
import { confirm } from './confirm.tsx';

/** A button at the end of a row. */
export interface RowAction {
  readonly label: string;
  readonly kind?: 'primary' | 'danger';
  /** For a button that is on or off. */
  readonly pressed?: boolean;
  /** The player must agree to this first. */
  readonly question?: Question;
  /** What it throws or rejects with is shown as a notice. */
  readonly run: () => unknown;
}

/** One thing in a list, with what can be done to it. */
export interface ListRow {
  readonly key: string;
  /** Tells a screen reader which row a button belongs to. */
  readonly label: string;
  readonly content: ComponentChildren;
  readonly actions: readonly RowAction[];
}

/** What `RowList` shows. */
export interface RowListProps {
  readonly host: Host;
  readonly rows: readonly ListRow[];
  /** Each row's `data-testid`. */
  readonly rowTestId?: string;
  /** The screen's focus starts on the first row's first button. */
  readonly autofocus?: boolean;
}

/** A list of saved things, such as replays, each with its buttons. On a narrow screen the buttons go underneath. */
export function RowList({ host, rows, rowTestId, autofocus }: RowListProps): VNode {
  // Once a row has been deleted, the focus belongs on its neighbour and not back at the top.
  const [used, setUsed] = useState(false);

  async function perform({ question, run }: RowAction): Promise<void> {
    setUsed(true);
    try {
      if (!question || (await confirm(host, question))) await run();
    } catch (error) {
      host.get(shell).notify(describeError(error));
    }
  }

  return (
    <ul class="stack row-list">
      {rows.map(({ key, label, content, actions }, row) => (
        <li key={key} data-testid={rowTestId}>
          <div class="row-content">{content}</div>
          <div class="row-actions" role="group" aria-label={label}>
            {actions.map((action, index) => (
              <button
                key={index}
                type="button"
                class={action.kind}
                aria-pressed={action.pressed}
                data-autofocus={autofocus && !used && row === 0 && index === 0 ? '' : undefined}
                onClick={() => void perform(action)}
              >
                {action.label}
              </button>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}
