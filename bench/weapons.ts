// Has a bot carry each weapon through the same fights, and prints the damage that it did each second.
// npx tsx bench/weapons.ts [--seeds 3] [--seconds 40] [--only ID]
import { startTrial, tablesOf, ticksIn } from '@fourship/core/sim';
import { pilotDetails } from '@fourship/kit/sim';
import { drops, field, weapons, type WeaponRow } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { parseArgs } from 'node:util';
import arsenal from '../packages/plugin-arsenal/src/sim/index.ts';

const { values: flags } = parseArgs({
  options: {
    seeds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '40' },
    only: { type: 'string', multiple: true },
  },
});

const plugins = [survival, arsenal];
const rows = tablesOf(plugins).get(weapons.key) as WeaponRow[];
const [seeds, seconds] = [Number(flags.seeds), Number(flags.seconds)];

/** An automatic weapon flies beside a scattergun of its own level. The bot gains nothing and is never downed. */
function damagePerSecond({ id, aimed }: WeaponRow, level: number, startSecond: number, seed: number): number {
  const gun = aimed ? [] : [{ id: 'scattergun', level: startSecond > 100 ? 5 : 1 }];
  const build = { level: 1, weapons: [...gun, { id, level }], passives: [] };
  const data = { survival: { carriedBuilds: true, startSecond } };
  const trial = { id, label: id, scenario: 'mission', crew: [{ loadout: { build } }], data, ticks: ticksIn(seconds) };
  const { run, nextFrame } = startTrial(plugins, trial, seed);
  const { context, ships } = run.get(field);
  while (run.tick < trial.ticks) {
    Object.assign(ships[0], { hp: 100, xp: -1e6 });
    run.state(drops).count = 0;
    run.step(nextFrame());
  }
  return (context.all(pilotDetails)[0](context, 0).breakdown?.rows.at(-1)?.value ?? 0) / seconds;
}

function mean(row: WeaponRow, level: number, startSecond: number): number {
  const each = Array.from({ length: seeds }, (_, seed) => damagePerSecond(row, level, startSecond, seed + 1));
  return Math.round(each.reduce((sum, value) => sum + value) / seeds);
}

const measured = rows
  .filter(({ id, evolves }) => !evolves && (flags.only?.includes(id) ?? true))
  .map((row): [string, object] => {
    const evolution = rows.find(({ evolves }) => evolves?.weapon === row.id) ?? row;
    const figures = {
      'level 1, 1:00': mean(row, 1, 60),
      'level 5, 5:30': mean(row, 5, 330),
      'evolved, 8:30': mean(evolution, 1, 510),
    };
    return [row.id, figures];
  });
console.table(Object.fromEntries(measured));
