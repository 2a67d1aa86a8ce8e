import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pilotName, t } from '../../sim/messages.ts';
import type { Choice, Offered } from './choice.ts';
import { NameEditor } from './name-editor.tsx';
import { pilotChoices } from './pilot-choices.ts';
import type { PilotOption } from './pilot-options.ts';
import { Stepper } from './stepper.tsx';

/** What a `PilotPane` is given. */
export interface PilotPaneProps {
  readonly host: Host;
  /** Whose choices it keeps. */
  readonly player: number;
  /** The roster slot whose device drives it. */
  readonly slot: number;
  readonly options: readonly Offered<PilotOption>[];
  /** Told of each pick, after it has been remembered. */
  readonly onPick?: (option: PilotOption, choice: Choice) => void;
  /** What goes at its foot. */
  readonly children?: ComponentChildren;
}

/** One pilot's name and options, which they choose on their own device while the others choose theirs. */
export function PilotPane({ host, player, slot, options, onPick, children }: PilotPaneProps): VNode {
  const [naming, setNaming] = useState<'not yet' | 'now' | 'done'>('not yet');
  const choices = pilotChoices(host);
  const [pilot, name] = [pilotName(slot), choices.nameOf(player)];
  const label = t('Name of {pilot}', { pilot });

  function pick(option: PilotOption, choice: Choice): void {
    if (option.keep) option.keep(host, player, choice.value);
    else void choices.pick(player, option.id, choice.value);
    onPick?.(option, choice);
  }

  return (
    <section class={`pilot-pane p${slot + 1}`} data-pane={slot} data-testid={`pane-${slot + 1}`} aria-label={pilot}>
      <header>
        <span class="chip">{pilot}</span>
        {naming === 'now' ? (
          t('Your name')
        ) : (
          <button
            aria-label={name ? t('{label}: {value}', { label, value: name }) : label}
            data-autofocus={naming === 'done' || undefined}
            onClick={() => setNaming('now')}
          >
            {name ? <bdi>{name}</bdi> : <span class="muted">{t('Add a name')}</span>}
          </button>
        )}
      </header>
      {naming === 'now' ? (
        <NameEditor
          label={label}
          name={name}
          keypad={host.get(controls).deviceOf(slot) === 'pad'}
          rename={(typed) => void choices.rename(player, typed)}
          done={() => setNaming('done')}
        />
      ) : (
        <>
          {options.map((offered, index) => (
            <Stepper
              key={offered.option.id}
              {...offered}
              autofocus={index === 0}
              pick={(choice) => pick(offered.option, choice)}
            />
          ))}
          {children && <footer>{children}</footer>}
        </>
      )}
    </section>
  );
}
