import type { Contribution } from '@fourship/core/sim';
import { msg, roomHooks, roomModes, type RoomOption } from '@fourship/kit/sim';
import { field, type Difficulty, type Rules } from '../contract/index.ts';

const difficulty: RoomOption = {
  id: 'difficulty',
  label: msg('Difficulty'),
  initial: 'normal',
  choices: [
    { value: 'easy', label: msg('Easy') },
    { value: 'normal', label: msg('Normal') },
    { value: 'hard', label: msg('Hard') },
  ] satisfies { value: Difficulty; label: string }[],
};

/** Rooms play Endless by default. Nobody pauses a room, so in any mode a level-up shields its pilot instead. */
export const inRooms: readonly Contribution[] = [
  roomModes.fill(
    ...['endless', 'mission', 'swarm'].map((scenario, order) => ({ scenario, order, options: [difficulty] })),
  ),
  roomHooks.fill({
    data: { levelUp: 'shield' } satisfies Partial<Rules>,
    isDamaged(context, slot) {
      const { hp, maxHp } = context.get(field).readout(slot);
      return hp < maxHp;
    },
  }),
];
