import { checkTunables, messageOf, type Tunable } from '@fourship/core/sim';
import { useState } from 'preact/hooks';
import { readTypedNumber } from '../../shared/typed-number.ts';

/** What is in a number field while it is being typed in, or after it was refused. */
interface Typing {
  readonly text: string;
  /** The value before the first key, which a refusal goes back to. */
  readonly before: number;
  readonly fault?: string;
}

/** A text field that edits one key's value as it is typed. */
export interface NumberField {
  readonly text: string;
  readonly fault: string | undefined;
  readonly type: (text: string) => void;
  /** Sets the value from outside the field. */
  readonly set: (value: number) => void;
  /** Ends the typing, unless it was refused. */
  readonly settle: () => void;
  /** Goes back to the value before the typing. */
  readonly undo: () => void;
}

/** `onChange` gets each value that is within bounds. */
export function useNumberField(tunable: Tunable, value: number, onChange: (value: number) => void): NumberField {
  const { label } = tunable;
  const [typed, setTyping] = useState<Typing>();
  // A refusal is forgotten once the value is changed from elsewhere, as by an import.
  const typing = typed?.fault && typed.before !== value ? undefined : typed;

  function type(text: string): void {
    const before = typing && !typing.fault ? typing.before : value;
    try {
      const meant = readTypedNumber(text, label);
      checkTunables([{ ...tunable, key: label }], { [label]: meant });
      setTyping({ text, before });
      onChange(meant);
    } catch (error) {
      // On the way to 5000 comes 500, which nobody asked for.
      setTyping({ text, before, fault: messageOf(error) });
      onChange(before);
    }
  }

  function set(next: number): void {
    setTyping(undefined);
    onChange(next);
  }

  return {
    text: typing?.text ?? `${value}`,
    fault: typing?.fault,
    type,
    set,
    settle: () => void (typing?.fault ?? setTyping(undefined)),
    undo: () => void (typing && set(typing.before)),
  };
}
