import type { InputSample } from '@fourship/kit/view';

/** A phone says what its thumbs do at least this often while one is down, and otherwise every `IDLE_MS`. */
export const HELD_MS = 50;
export const IDLE_MS = 1000;

/** After this much silence the screen lets go of everything. With one tick more, that is within a quarter second. */
export const SILENCE_MS = 200;

/** No thumb is down. */
export const NO_THUMBS: Readonly<InputSample> = { moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 };

/** Five bytes in hex: the four axes, and the buttons. */
export function packThumbs({ moveX, moveY, aimX, aimY, buttons }: InputSample): string {
  const axes = [moveX, moveY, aimX, aimY].map((axis) => Math.round(axis * 127) + 127);
  return [...axes, buttons].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Undefined for any other text. A stick never reaches past its rim, whatever a phone says. */
export function unpackThumbs(text: string): InputSample | undefined {
  if (!/^[\da-f]{10}$/.test(text)) return undefined;
  const byte = (index: number): number => Number.parseInt(text.slice(index * 2, index * 2 + 2), 16);
  const stick = (index: number): [number, number] => {
    const [x, y] = [byte(index) - 127, byte(index + 1) - 127];
    const rim = Math.max(127, Math.hypot(x, y));
    return [x / rim, y / rim];
  };
  const [[moveX, moveY], [aimX, aimY]] = [stick(0), stick(2)];
  return { moveX, moveY, aimX, aimY, buttons: byte(4) };
}

/** Whether no thumb is down. */
export function isAtRest({ moveX, moveY, aimX, aimY, buttons }: InputSample): boolean {
  return !(moveX || moveY || aimX || aimY || buttons);
}
