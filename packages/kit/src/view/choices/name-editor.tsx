import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../sim/messages.ts';
import { NAME_LENGTH } from '../../sim/pilot-names.ts';

/** What `NameEditor` edits. */
export interface NameEditorProps {
  readonly label: string;
  readonly name: string;
  /** The pilot has nothing to type with, so they get a button for each letter. */
  readonly keypad: boolean;
  readonly rename: (name: string) => void;
  readonly done: () => void;
}

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');

/** A name, typed or spelled out. Each letter counts at once, since somebody else may start the run meanwhile. */
export function NameEditor({ label, name, keypad, rename, done }: NameEditorProps): VNode {
  // As typed: a space at its end is not yet part of the name.
  const [text, setText] = useState(name);

  function write(next: string): void {
    setText(next.slice(0, NAME_LENGTH));
    rename(next);
  }
  const add = (letter: string): void => write(text + (/(^| )$/.test(text) ? letter.toUpperCase() : letter));

  function finish(event: Event): void {
    // Or Enter would go on to the button that takes this field's place.
    event.preventDefault();
    done();
  }

  return (
    <form class="name-editor" onSubmit={finish}>
      <input
        aria-label={label}
        value={text}
        maxLength={NAME_LENGTH}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        data-autofocus={!keypad || undefined}
        onInput={({ currentTarget }) => write(currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.isComposing && finish(event)}
      />
      {keypad && (
        <div class="name-keys" data-repeatable>
          {LETTERS.map((letter, index) => (
            <button type="button" key={letter} data-autofocus={index === 0 || undefined} onClick={() => add(letter)}>
              {letter.toUpperCase()}
            </button>
          ))}
          <button type="button" aria-label={t('Space')} onClick={() => add(' ')}>
            {'_'}
          </button>
          <button type="button" aria-label={t('Delete')} onClick={() => write(Array.from(text).slice(0, -1).join(''))}>
            {'←'}
          </button>
        </div>
      )}
      <button type="button" data-back onClick={done}>
        {t('Done')}
      </button>
    </form>
  );
}
