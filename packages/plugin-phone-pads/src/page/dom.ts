/** Adds an element at the end of `parent`. */
export function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  className = '',
  text = '',
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

const SVG = 'http://www.w3.org/2000/svg';

/** Adds a line drawing, as decoration. */
export function addIcon(parent: Element, path: string, viewBox = '0 0 24 24'): SVGSVGElement {
  const svg = parent.appendChild(document.createElementNS(SVG, 'svg'));
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return svg;
}

/** Buzzes, where a phone can. Safari has no way to, and Chromium refuses until the page has been touched. */
export function vibrate(milliseconds: number): void {
  const browser = navigator as Partial<Navigator>;
  if (browser.userActivation?.hasBeenActive !== false) browser.vibrate?.(milliseconds);
}

/** Just enough to be felt as the click of a button. */
const CLICK_MS = 8;

/** Makes a button answer as a finger lands, and not as it lifts, whatever other fingers are doing. Returns what lets go of it. */
export function onHold(button: HTMLElement, set: (down: boolean) => void): () => void {
  let finger: number | undefined;
  function release(): void {
    if (finger === undefined) return;
    finger = undefined;
    button.classList.remove('down');
    set(false);
  }
  button.addEventListener('pointerdown', ({ pointerId }) => {
    release();
    finger = pointerId;
    button.classList.add('down');
    set(true);
    vibrate(CLICK_MS);
  });
  // On the window, since the button may have been hidden by then.
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => pointerId === finger && release());
  }
  addEventListener('blur', release);
  // From a key or a screen reader, which send no pointer.
  button.addEventListener('click', (event) => {
    if (event.detail === 0 && !(event as Partial<PointerEvent>).pointerType)
      for (const down of [true, false]) set(down);
  });
  return release;
}
