function buttonAt({ target, clientX, clientY }: MouseEvent): HTMLButtonElement | undefined {
  const button = target instanceof Element ? target.closest('button') : null;
  // A touch keeps the target that it began on, wherever it ends.
  return button?.contains(document.elementFromPoint(clientX, clientY)) && !button.disabled ? button : undefined;
}

/** Browsers send no click while another finger is down, as a thumb on a stick is. This sends one. */
export function clickForSecondFingers(): void {
  let clicked: HTMLButtonElement | undefined;
  addEventListener('pointerdown', () => (clicked = undefined), true);
  addEventListener('pointerup', (event) => {
    if (event.pointerType !== 'touch' || event.isPrimary) return;
    clicked = buttonAt(event);
    clicked?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1 }));
  });
  // Should a browser send its own as well, the tap still counts once.
  const dropRepeat = (event: MouseEvent): void => {
    if (clicked && event.isTrusted && event.detail > 0) event.stopImmediatePropagation();
  };
  addEventListener('click', dropRepeat, true);
}
