import { parse } from '@fourship/core/sim';
import type { Signal } from '@fourship/kit/sim';
import { overridesSchema, type Overrides } from '../shared/overrides.ts';

/** The console's "Try it" frame puts its draft in this attribute. */
const ATTRIBUTE = 'data-draft';

/** The console's frame, if the game is inside it. Browsers give a page its frame only from the same origin. */
export function draftFrame(): Element | undefined {
  return window.frameElement?.hasAttribute(ATTRIBUTE) ? window.frameElement : undefined;
}

/** Plays on the console's draft, from the first tick, instead of on what is published. */
export function followDraft(frame: Element, overrides: Signal<Overrides>): void {
  function take(): void {
    overrides.value = parse(overridesSchema, JSON.parse(frame.getAttribute(ATTRIBUTE) ?? ''), 'The draft');
  }
  take();
  const observer = new MutationObserver(take);
  observer.observe(frame, { attributeFilter: [ATTRIBUTE] });
  addEventListener('pagehide', () => observer.disconnect());
}
