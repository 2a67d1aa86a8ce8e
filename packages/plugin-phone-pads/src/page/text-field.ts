import { add } from './dom.ts';
import type { Part, Say } from './part.ts';

/** The screen's text field, to type in with the phone's own keyboard. */
export function addTextField(parent: HTMLElement, say: Say): Part {
  const form = add(parent, 'form', 'field');
  const label = add(form, 'label');
  const [name, input, done] = [add(label, 'span'), add(label, 'input'), add(form, 'button', 'tool')];
  Object.assign(input, { autocomplete: 'off', spellcheck: false, enterKeyHint: 'done' });
  let serial = 0;

  input.addEventListener('input', () => say({ type: 'text', serial, value: input.value, done: false }));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    say({ type: 'text', serial, value: input.value, done: true });
    input.blur();
  });

  return (_changed, { field, language }) => {
    form.hidden = !field;
    done.textContent = language.words.done;
    if (!field) return input.blur();
    // The screen's copy is a moment old, and would undo the last letters.
    if (field.serial !== serial || document.activeElement !== input) input.value = field.value;
    serial = field.serial;
    name.textContent = field.label;
    input.maxLength = field.maxLength;
    input.setAttribute('autocapitalize', field.capitals);
  };
}
