import type { Screen } from '@fourship/core/view';
import type { MenuCommand } from '@fourship/kit/view';
import { MOVE_COMMANDS, type Command } from '../input/bindings.ts';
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
  /** This is a key that its pilot confirms with. */
  readonly confirms: boolean;
  /** It does what Esc does, outside a text field. */
  readonly goesBack: boolean;
  /** Of the top screen, if there is one. */
  readonly kind: Screen['kind'] | undefined;
}

/** What a key does to the top screen, if it is not text and the screen has not kept it. */
export function menuCommandFor(
  event: KeyboardEvent,
  { flies, confirms, goesBack, kind }: Circumstances,
): MenuCommand | undefined {
  const { code, target } = event;
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (code === 'Escape' || (goesBack && !isTextField(target))) return 'back';
  if (!kind) return undefined;
  if (isTextField(target)) {
    const leaves = target instanceof HTMLInputElement && (code === 'ArrowUp' || code === 'ArrowDown');
    return leaves ? FIXED[code] : undefined;
  }
  if (FIXED[code] ?? kind === 'bar') return FIXED[code];
  if (code === 'Space' && kind !== 'prompt') return 'confirm';
  return MOVE_COMMANDS.find((way) => way === flies) ?? (confirms ? 'confirm' : undefined);
}
