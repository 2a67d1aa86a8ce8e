import { defineService, type Service } from '@fourship/core/sim';

/** A model that can be flown: a player's own file, or one that a plugin ships. */
export type ModelSource = { readonly name: string } & ({ readonly bytes: Uint8Array } | { readonly url: string });

/** The model that the people at this screen fly in place of their hulls. */
export interface ModelChoice {
  current: ModelSource | undefined;
}

/** Private to survival's view. */
export const modelChoice: Service<ModelChoice> = defineService('survival.model-choice');
