const SVG = 'http://www.w3.org/2000/svg';

/** A stroked icon, from an SVG path in a box of 24. */
export function icon(path: string): SVGSVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return svg;
}

/** Gives an element a role and a name, for screen readers. */
export function named<E extends Element>(target: E, role: string, label: string): E {
  target.setAttribute('role', role);
  target.setAttribute('aria-label', label);
  return target;
}

/** Takes a value every drawn frame, and touches the page only when it differs from the last. */
export type Binding<T> = (value: T) => void;

/** An element, with the binding that it shows. */
export interface BoundElement<T> {
  readonly element: HTMLElement;
  readonly show: Binding<T>;
}

/** A binding that calls `write` with each new value. */
export function bind<T>(write: (value: T) => void): Binding<T> {
  let last: { value: T } | undefined;
  return (value) => {
    if (last && Object.is(last.value, value)) return;
    last = { value };
    write(value);
  };
}

/** Binds an element's text. */
export function bindText(target: Element): Binding<string | number> {
  return bind((value) => (target.textContent = String(value)));
}

/** Binds whether an element has an attribute, such as `hidden` or `data-low`. */
export function bindFlag(target: Element, attribute: string): Binding<boolean> {
  return bind((on) => target.toggleAttribute(attribute, on));
}

/** Binds an element's `--fill`, from 0 to 1. It moves in `steps`, so that a slow gauge is not written every frame. */
export function bindFill(target: HTMLElement, steps: number): Binding<number> {
  const write = bind<number>((step) => target.style.setProperty('--fill', String(step / steps)));
  return (fraction) => write(Math.ceil(Math.min(Math.max(fraction || 0, 0), 1) * steps));
}

/** Binds where an element is, to the nearest pixel. */
export function bindPlace(target: HTMLElement): (x: number, y: number) => void {
  const last = { x: NaN, y: NaN };
  return (x, y) => {
    if (Math.round(x) === last.x && Math.round(y) === last.y) return;
    last.x = Math.round(x);
    last.y = Math.round(y);
    // Browsers read this property faster than `translate`, which is left for the stylesheet.
    target.style.transform = `translate(${last.x}px, ${last.y}px)`;
  };
}
