import { defineService, type Host, type Service } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import type { Turns } from '@fourship/kit/models';
import { computed, defineDocument, msg, type ReadonlySignal } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { hullModels } from '../../contract/index.ts';

/** A model that can be flown: a player's own file, or one that a plugin ships. */
export type ModelSource = { readonly name: string; readonly turns?: Turns } & (
  { readonly bytes: Uint8Array } | { readonly id: string; readonly url: string }
);

/** A player's own file, or the id of a `hullModels` item. */
export type ModelPick = { readonly name: string; readonly bytes: Uint8Array } | { readonly id: string };

/** The model that the people at this screen fly in place of their hulls. It is kept in this browser. */
export interface ModelChoice {
  readonly current: ReadonlySignal<ModelSource | undefined>;
  /** Flies this model from now on, or with none the hulls themselves. */
  choose(pick: ModelPick | undefined): Promise<void>;
  /** Gives the chosen model one more quarter turn. */
  turn(axis: keyof Turns): Promise<void>;
}

/** Private to survival's view. */
export const modelChoice: Service<ModelChoice> = defineService('survival.model-choice');

const UNTURNED: Turns = { roll: 0, pitch: 0, yaw: 0 };
const quarters = z.literal([0, 1, 2, 3]);
const pick = z.optional(
  z.union([z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }), z.object({ id: z.string() })]),
);

const savedChoice = defineDocument<{ pick?: ModelPick; turns: Turns }>({
  kind: msg('a hull model'),
  maxBytes: 20 * 1024 * 1024,
  versions: [
    { schema: z.object({ pick }) },
    {
      schema: z.object({ pick, turns: z.object({ roll: quarters, pitch: quarters, yaw: quarters }) }),
      from: (older: object) => ({ ...older, turns: UNTURNED }),
    },
  ],
});

/** Starts on the standard hulls, and takes up what this browser has kept. */
export function createModelChoice(host: Host): ModelChoice {
  const saved = storedDocument(host.get(storage), (message) => host.get(shell).notify(message), {
    key: 'survival/hull-model',
    type: savedChoice,
    what: msg('The saved hull model'),
    initial: { turns: UNTURNED },
  });
  const restored = saved.refresh();
  return {
    current: computed(() => {
      const { pick, turns } = saved.current.value;
      const source = pick && 'id' in pick ? host.all(hullModels).find(({ id }) => id === pick.id) : pick;
      return source && { ...source, turns };
    }),
    choose: (pick) => restored.then(() => saved.change(() => ({ pick, turns: UNTURNED }))),
    turn: (axis) => saved.change(({ pick, turns }) => ({ pick, turns: { ...turns, [axis]: (turns[axis] + 1) % 4 } })),
  };
}
