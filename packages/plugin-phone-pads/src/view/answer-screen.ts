import type { Situation } from '@fourship/kit/view';
import type { PhoneMessage } from '../protocol/phone-messages.ts';
import { buttonsIn, mirrorField, mirrorPrompt } from './mirror-screen.ts';

type Message<Type> = Extract<PhoneMessage, { type: Type }>;

/** Presses the button that was tapped, unless the prompt has changed since the phone showed it. */
export function choose({ screen }: Situation, { serial, index }: Message<'choose'>): void {
  if (screen?.kind !== 'prompt' || !screen.ready || mirrorPrompt(screen.element)?.serial !== serial) return;
  buttonsIn(screen.element).at(index)?.click();
}

/** Types into the field that the phone showed. Returns whether it is done with, and the menu should go on. */
export function type({ screen }: Situation, { serial, value, done }: Message<'text'>): boolean {
  const field = screen?.ready ? screen.field : undefined;
  const shown = field && mirrorField(field);
  if (!field || shown?.serial !== serial) return false;
  field.value = value.slice(0, shown.maxLength);
  field.dispatchEvent(new Event('input', { bubbles: true }));
  if (!done) return false;
  field.dispatchEvent(new Event('change', { bubbles: true }));
  const { form } = field;
  // As Enter does, once the screen has drawn what was typed.
  if (form) setTimeout(() => form.isConnected && form.requestSubmit());
  return !form && field === document.activeElement;
}
