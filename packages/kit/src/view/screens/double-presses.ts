/** A press this soon after another was decided on before the first one's result could be read. */
const DOUBLE_PRESS_MS = 300;
/** Browsers count a second tap for this long. */
const DOUBLE_TAP_MS = 400;
/** A finger's second tap lands within this many CSS pixels of its first. */
const TAP_SLOP = 32;

/** Watches the presses in one part of a page. */
export interface PressGuard {
  /** Tells of a press that sends no event, such as a pad's, before it is acted on. Two of one name may be a double. */
  note(control: string): void;
}

/**
 * Drops the second half of a double click, tap or key press on a button in `root`, whatever it would have landed on.
 * Buttons that are meant to be pressed again and again, such as a keypad's, go in or have `data-repeatable`.
 * While a second press would be dropped, `root` has `data-just-pressed`.
 */
export function guardDoublePresses(root: HTMLElement): PressGuard {
  let pointer: PointerEvent | undefined;
  let lastControl: string | undefined;
  /** The key or pad button that last worked a button has been pressed again. */
  let again = false;
  /** The press that last worked a button, and where it was if a pointer made it. */
  let first: { readonly at: PointerEvent | undefined } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function remember(press: typeof first): void {
    first = press;
    again = false;
    clearTimeout(timer);
    root.toggleAttribute('data-just-pressed', press !== undefined);
    const lasts = press?.at?.pointerType === 'touch' ? DOUBLE_TAP_MS : DOUBLE_PRESS_MS;
    timer = setTimeout(() => root.removeAttribute('data-just-pressed'), lasts);
  }

  function isSecond({ detail }: MouseEvent): boolean {
    const soon = root.hasAttribute('data-just-pressed');
    // A click with no count is not a pointer's.
    if (detail === 0) return soon && again;
    if (!first?.at || !pointer) return false;
    // A mouse is counted at the speed that its owner has set. A long run of clicks is meant, so some of those go through.
    if (detail === 2) return true;
    const near = Math.hypot(pointer.clientX - first.at.clientX, pointer.clientY - first.at.clientY) < TAP_SLOP;
    return soon && (pointer.pointerType === 'mouse' ? detail > 2 : near);
  }

  function guard(event: MouseEvent): void {
    if (isSecond(event)) {
      again = false;
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click' && event.target instanceof Element) {
      const byPointer = event.detail > 0;
      // A key or a pad clicks what has the focus. Any other is a script's or a label's.
      if (!byPointer && event.target !== document.activeElement) return;
      const once = event.target.closest('button, a[href]') && !event.target.closest('[data-repeatable]');
      remember(once ? { at: byPointer ? pointer : undefined } : undefined);
    }
  }

  function note(control: string): void {
    if (control === lastControl) again = true;
    else remember(undefined);
    lastControl = control;
  }

  function noteKey(event: KeyboardEvent): void {
    note(event.code);
    // A browser clicks for each repeat of a held Enter.
    const held = event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement;
    if (held && !event.target.closest('[data-repeatable]')) event.preventDefault();
  }

  function notePointer(event: PointerEvent): void {
    pointer = event;
    lastControl = undefined;
  }

  root.ownerDocument.addEventListener('keydown', noteKey, true);
  root.addEventListener('pointerdown', notePointer, true);
  // A slider moves and a list opens on the way down.
  root.addEventListener('mousedown', guard, true);
  root.addEventListener('click', guard, true);
  return { note };
}
