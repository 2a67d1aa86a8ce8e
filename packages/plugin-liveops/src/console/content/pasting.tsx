import { messageOf, type TunableValues } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Sides } from './cell.tsx';
import { readPaste, type PasteTarget } from './read-paste.ts';
import type { ContentKey } from './sheets.ts';

const FAULTS_SHOWN = 10;

/** What the last paste did. */
interface Outcome {
  readonly done?: string;
  readonly faults?: readonly string[];
  /** The values that it replaced. */
  readonly undo?: TunableValues;
}

/** Puts pasted cells into the draft, all or none, and says what happened. `paste` returns whether it did. */
export function usePasting(
  keys: readonly ContentKey[],
  sides: Sides,
): { readonly paste: (text: string, target: PasteTarget) => boolean; readonly report: VNode } {
  const [{ done, faults = [], undo }, setOutcome] = useState<Outcome>({});

  function take(text: string, target: PasteTarget): Outcome {
    const { values, faults, remarks } = readPaste(text, target);
    if (faults.length > 0) return { faults };
    const replaced = keys
      .map(({ key, default: stock }): [string, number] => [key, sides.draft[key] ?? stock])
      .filter(([key, value]) => Object.hasOwn(values, key) && values[key] !== value);
    sides.change(values);
    const count = Object.keys(values).length;
    const summary = `Pasted ${count} ${count === 1 ? 'number' : 'numbers'}, of which ${replaced.length} changed the draft.`;
    return {
      done: [summary, ...remarks].join(' '),
      undo: replaced.length > 0 ? Object.fromEntries(replaced) : undefined,
    };
  }

  function paste(text: string, target: PasteTarget): boolean {
    let outcome: Outcome;
    try {
      outcome = take(text, target);
    } catch (error) {
      outcome = { faults: [messageOf(error)] };
    }
    setOutcome(outcome);
    return !outcome.faults;
  }

  function takeBack(values: TunableValues): void {
    sides.change(values);
    setOutcome({ done: 'The paste was undone.' });
  }

  const report = (
    <div class="paste-report">
      <p role="status" class="done">
        {done}
      </p>
      {faults.length > 0 && (
        <div role="alert">
          Nothing was pasted.
          <ul>
            {faults.slice(0, FAULTS_SHOWN).map((fault, at) => (
              <li key={at}>{fault}</li>
            ))}
          </ul>
          {faults.length > FAULTS_SHOWN && `In all, ${faults.length} cells are refused.`}
        </div>
      )}
      {undo && <button onClick={() => takeBack(undo)}>Undo paste</button>}
      {(done ?? faults.length > 0) && <button onClick={() => setOutcome({})}>Dismiss</button>}
    </div>
  );
  return { paste, report };
}

/** For a phone, and for anybody who would rather see the text before it goes in. */
export function PasteBox({ onPaste }: { readonly onPaste: (text: string) => boolean }): VNode {
  const [text, setText] = useState('');
  return (
    <div class="paste-box panel">
      <label for="pasted">Rows from a spreadsheet, under a header that names the columns</label>
      <textarea
        id="pasted"
        rows={4}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button disabled={text.trim() === ''} onClick={() => void (onPaste(text) && setText(''))}>
        Put in the draft
      </button>{' '}
      <span class="muted">You can also paste straight into any cell.</span>
    </div>
  );
}
