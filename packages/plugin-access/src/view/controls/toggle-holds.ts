import type { ControlAssist } from '@fourship/kit/view';
import { bitsOf, type Abilities } from './abilities.ts';

/**
 * One press starts what would be held, and the next ends it. `toggled` has the bits that are on, by roster slot. They are
 * let go when `runOf` gives another run, so that nobody starts with what the last pilot left on.
 */
export function toggleHolds({ buttons }: Abilities, toggled: Map<number, number>, runOf: () => unknown): ControlAssist {
  const holds = bitsOf(buttons.filter(({ held, longPress }) => held ?? longPress));
  const outlastPrompts = bitsOf(buttons.filter(({ held }) => held));
  const wereDown = new Map<number, number>();
  let run: unknown;
  return {
    input(input, { slot, player = slot, taken }) {
      if (run !== runOf()) toggled.clear();
      run = runOf();
      const down = input.buttons & holds;
      const pressed = down & ~(wereDown.get(player) ?? 0);
      wereDown.set(player, down);
      const before = toggled.get(slot) ?? 0;
      const on = taken ? before & outlastPrompts : before ^ pressed;
      toggled.set(slot, on);
      return { ...input, buttons: (input.buttons & ~holds) | on };
    },
  };
}
