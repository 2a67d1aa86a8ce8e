import type { Screen } from '@fourship/core/view';
import type { Command } from '../input/bindings.ts';
import type { MenuCommand } from '../input/pad-poller.ts';
import { isTextField } from './fields.ts';

/** These work menus however the flying keys are mapped. */
const FIXED: Readonly<Record<string, MenuCommand | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
};

interface Circumstances {
  /** What the key does in flight. */
  readonly flies: Command | undefined;
  /** Two pilots share the keyboard, and each confirms with their own revive key. */
  readonly split: boolean;
  /** Of the top screen, if there is one. */
  readonly kind: Screen['kind'] | undefined;
}

/** What a key does to the top screen, if it is not text and the screen has not kept it. */
export function menuCommandFor(event: KeyboardEvent, { flies, split, kind }: Circumstances): MenuCommand | undefined {
  const { code, target } = event;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (code === 'Escape') return 'back';
  if (!kind) return undefined;
  if (isTextField(target)) {
    const leaves = target instanceof HTMLInputElement && (code === 'ArrowUp' || code === 'ArrowDown');
    return leaves ? FIXED[code] : undefined;
  }
  if (FIXED[code] ?? kind === 'bar') return FIXED[code];
  if ((code === 'Space' && kind !== 'prompt') || (split && flies === 'interact')) return 'confirm';
  return flies === 'up' || flies === 'down' || flies === 'left' || flies === 'right' ? flies : undefined;
}
