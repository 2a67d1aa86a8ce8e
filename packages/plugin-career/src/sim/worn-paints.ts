import { definePerPilot, hashText, type CrewHooks, type Slice } from '@fourship/core/sim';

/** Each pilot's paint, as the hash of its id, or 0. It is state so that a replay and every screen in a room show it. */
export const wornPaints: Slice<readonly { paint: number }[]> = definePerPilot('career.worn-paints', { paint: 0 });

export const wearPaint: CrewHooks = {
  joined({ state }, { slot }, { loadout }) {
    if (typeof loadout?.paint === 'string') state(wornPaints)[slot].paint = hashText(loadout.paint);
  },
};
