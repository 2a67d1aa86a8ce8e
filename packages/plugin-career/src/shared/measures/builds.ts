import { banishCommand, picked, rerollCommand, type Readout } from '@fourship/plugin-survival/contract';
import type { Measure } from '../../contract/index.ts';
import { forOwn, ownReadouts } from './watching.ts';

const COUNTED_COMMANDS: Readonly<Partial<Record<string, string>>> = {
  [rerollCommand.type]: 'rerolls',
  [banishCommand.type]: 'banishes',
};

export const evolutionsOf = ({ weapons }: Readout): number => weapons.filter(({ row }) => row.evolves).length;

/** How many of a pilot's weapons have each element. */
export function elementsOf({ weapons }: Readout): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { row } of weapons)
    if (row.element !== 'none') counts.set(row.element, (counts.get(row.element) ?? 0) + 1);
  return counts;
}

/** What this screen's pilots fly and carry, and what they do with their offers. */
export const builds: Measure = {
  frame(tally, { commands }) {
    const { run, slots, add } = tally;
    forOwn(tally, picked, ({ ranks }) => add('cards', ranks));
    for (const command of commands) {
      const name = COUNTED_COMMANDS[command.type];
      const isRefused = run.refusals.some((refusal) => refusal.command === command);
      if (name && !isRefused && slots.some((slot) => slot === command.pilot)) add(name);
    }
  },
  read(tally) {
    const { note } = tally;
    for (const readout of ownReadouts(tally)) {
      const { hull, level, weapons, passives, perks } = readout;
      const [gun, elements] = [weapons[0].row, elementsOf(readout)];
      note(`hull:${hull.id}`);
      note(`gun:${gun.evolves?.weapon ?? gun.id}`);
      note('level', level);
      note('weapons', weapons.length);
      note('passives', passives.length);
      note('evolutions', evolutionsOf(readout));
      note('elements', elements.size);
      for (const [element, count] of elements) note(`element:${element}`, count);
      for (const { row } of weapons) note(`weapon:${row.id}`);
      for (const { row } of passives) note(`passive:${row.id}`);
      for (const { row, kind } of perks) {
        note(`${kind.id}:${row.id}`);
        note(`perks:${kind.id}`, perks.filter((other) => other.kind === kind).length);
      }
    }
  },
};
