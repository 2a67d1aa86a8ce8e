import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

const IDLE_MS = 3000;

/** A pad's presses arrive as the last three. */
const SIGNS_OF_LIFE = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'click', 'input'];

/**
 * Whether the bar should be out of the way: it may be, and nobody has touched anything for a while. The page's
 * `--bar-height` is kept at what it covers, for the HUD to stand on.
 */
export function useTucking(bar: RefObject<HTMLElement | null>, allowed: boolean): boolean {
  const lastTouched = useRef(performance.now());
  const tucked = allowed && performance.now() - lastTouched.current > IDLE_MS;

  useEffect(() => {
    const note = (): void => void (lastTouched.current = performance.now());
    for (const type of SIGNS_OF_LIFE) document.addEventListener(type, note, true);
    return () => SIGNS_OF_LIFE.forEach((type) => document.removeEventListener(type, note, true));
  }, []);

  useEffect(() => {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(([{ target }]) => {
      style.setProperty('--bar-height', `${tucked ? 0 : target.getBoundingClientRect().height}px`);
    });
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, [bar, tucked]);

  useEffect(() => () => void document.documentElement.style.removeProperty('--bar-height'), []);
  return tucked;
}
