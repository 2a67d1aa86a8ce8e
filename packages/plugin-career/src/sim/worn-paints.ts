import {
  defineCommand,
  definePerPilot,
  hashText,
  type CommandHandler,
  type CommandType,
  type CrewHooks,
  type Slice,
} from '@fourship/core/sim';
import * as z from 'zod/mini';

/** Each pilot's paint, as the hash of its id, or 0. It is state so that a replay and every screen in a room show it. */
export const wornPaints: Slice<readonly { paint: number }[]> = definePerPilot('career.worn-paints', { paint: 0 });

export const wearPaint: CrewHooks = {
  joined({ state }, { slot }, { loadout }) {
    if (typeof loadout?.paint === 'string') state(wornPaints)[slot].paint = hashText(loadout.paint);
  },
};

/** Puts the sender in another paint, or in bare metal for an empty id. */
export const repaintCommand: CommandType<{ paint: string }> = defineCommand(
  'career.repaint',
  'pilot',
  z.object({ paint: z.string().check(z.maxLength(64)) }),
);

export const repaint: CommandHandler = repaintCommand.handle(({ state }, { paint }, sender) => {
  if (sender) state(wornPaints)[sender.slot].paint = paint === '' ? 0 : hashText(paint);
});
