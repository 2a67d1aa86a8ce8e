import { defineService, type JsonObject, type Service } from '@fourship/core/sim';

/**
 * What would open a choice, as a sentence in the player's language, or undefined when it is open. `kind` is the id of an
 * option, such as `sector` or `heat`, or a loadout's field, such as `hull` or `gun`. `options` are the run's other
 * options, since a level of heat is opened in one sector. A screen that asks is drawn again when the answer changes.
 */
export type WhyLocked = (kind: string, value: string | number, options?: JsonObject) => string | undefined;

/** Menus ask it before they offer a choice. The page's address does not. Everything is open until a plugin wraps it. */
export const whyLocked: Service<WhyLocked> = defineService<WhyLocked>('kit.why-locked', () => undefined);
