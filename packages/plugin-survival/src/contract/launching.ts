import { defineSlot, type Host, type JsonObject, type Slot } from '@fourship/core/sim';

/** Gives more options for a run that is about to start on the couch. A `FourshipError` is shown to the player. */
export type LaunchOptions = (host: Host, scenario: string, query: URLSearchParams) => Promise<JsonObject>;

/** Filled by a plugin's `./view` entry. Survival's scenarios take `difficulty`, and keep other plugins' options. */
export const launchOptions: Slot<LaunchOptions> = defineSlot('survival.launch-options');
