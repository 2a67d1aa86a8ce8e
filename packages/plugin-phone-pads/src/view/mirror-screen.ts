import { MAX_TEXT, type PadChoice, type PadField, type PadOption } from '../protocol/pad-view.ts';

// A prompt is plain semantic HTML, so a phone can show any plugin's with no help from it.

/** Together these keep a prompt inside one message. */
const MOST = { options: 8, lines: 6, characters: 200, path: 900 } as const;

const serials = new WeakMap<Element, { readonly serial: number; readonly content: string }>();
let lastSerial = 0;

/** A number that lasts while an element and its content do. */
function serialOf(element: Element, content = ''): number {
  let known = serials.get(element);
  if (known?.content !== content) serials.set(element, (known = { serial: ++lastSerial, content }));
  return known.serial;
}

function textOf(node: Node | null | undefined): string {
  return (node?.textContent ?? '').replace(/\s+/g, ' ').trim().slice(0, MOST.characters);
}

/** One part of a card. Where it is only a row of elements, they are set apart. */
function lineOf(part: Node): string {
  if (part instanceof Element && part.getAttribute('aria-hidden') === 'true') return '';
  const pieces = [...part.childNodes];
  const isRow = pieces.length > 0 && pieces.every((piece) => piece instanceof Element);
  return isRow ? pieces.map(textOf).filter(Boolean).join(' · ').slice(0, MOST.characters) : textOf(part);
}

function iconOf(button: HTMLElement): PadOption['icon'] {
  const svg = button.querySelector('svg');
  const [path, viewBox] = [svg?.querySelector('path')?.getAttribute('d'), svg?.getAttribute('viewBox')];
  return svg && path && viewBox && path.length <= MOST.path ? { path, viewBox, colour: svg.style.color } : undefined;
}

function optionOf(button: HTMLButtonElement): PadOption {
  const card = button.classList.contains('card');
  const lines = card ? [...button.childNodes].map(lineOf).filter(Boolean) : [button.ariaLabel ?? textOf(button)];
  const [disabled, pressed] = [button.disabled, button.getAttribute('aria-pressed') === 'true'];
  return { lines: lines.slice(0, MOST.lines), card, disabled, pressed, icon: iconOf(button) };
}

/** A prompt's buttons, in the order of its `options`. */
export function buttonsIn(prompt: HTMLElement): HTMLButtonElement[] {
  return [...prompt.querySelectorAll('button')];
}

/** A prompt for a phone, or null for one that is better driven on the screen. */
export function mirrorPrompt(prompt: HTMLElement): PadChoice | null {
  const buttons = buttonsIn(prompt);
  const needsArrows = prompt.querySelector('input, select, [data-stepper]') !== null;
  if (buttons.length === 0 || buttons.length > MOST.options || needsArrows) return null;
  const title = textOf(prompt.querySelector('h1, h2'));
  const options = buttons.map(optionOf);
  // A status may begin with the key that confirms, which is no use to a finger.
  const status = [...(prompt.querySelector('[role=status]')?.childNodes ?? [])];
  const hint = status
    .filter(({ nodeName }) => nodeName !== 'KBD')
    .map(textOf)
    .join(' ');
  const clock = textOf(prompt.querySelector('[role=timer]'));
  // A teammate's pick can change what a card works with. It is still the same card, and a tap on it must count.
  const gist = options.map(({ lines, disabled, pressed }) => [lines[0], disabled, pressed]);
  const serial = serialOf(buttons[0], JSON.stringify([title, gist]));
  return { serial, title, hint: [hint.trim(), clock].filter(Boolean).join(' · '), options };
}

/** A field for a phone. A password stays on the screen. */
export function mirrorField(field: HTMLInputElement): PadField | null {
  if (field.type === 'password' || field.readOnly || field.disabled) return null;
  return {
    serial: serialOf(field),
    label: field.ariaLabel ?? (textOf(field.labels?.[0]) || field.placeholder),
    value: field.value.slice(0, MAX_TEXT),
    maxLength: field.maxLength > 0 ? Math.min(field.maxLength, MAX_TEXT) : MAX_TEXT,
    capitals: field.getAttribute('autocapitalize') ?? 'words',
  };
}
