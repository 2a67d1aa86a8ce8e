import {
  clamp,
  createRandom,
  createRun,
  createSetup,
  TAU,
  toAxis,
  type CrewMember,
  type Frame,
  type JsonObject,
  type Point,
  type Run,
  type Setup,
} from '@fourship/core/sim';
import { AUTO_AIM } from '@fourship/kit/sim';
import {
  BUILD_SLOTS,
  field,
  passives,
  weapons,
  type Loadout,
  type PassiveRow,
  type Rules,
  type WeaponRow,
} from '@fourship/plugin-survival/contract';
import plugins from 'virtual:fourship/sim';
import { GROUND_COVERED, PILOT_PLACES } from './workload.ts';

/** The twelfth minute of a run, for the mix of enemies and their toughness. */
const START_SECOND = 720;
/** High enough that no level-up, and so no change of loadout, falls inside a measurement. */
const LEVEL = 5000;
const TICKS_PER_LAP = 240;

/** Four full builds that between them hold every weapon at its top level, half of them evolved. */
function lateCrew({ content }: Setup): CrewMember[] {
  const rows = content[weapons.key] as WeaponRow[];
  const automatic = rows.filter(({ aimed, evolves }) => !aimed && !evolves);
  const upgrades = content[passives.key] as PassiveRow[];
  const share = <T>(items: readonly T[], slot: number, count: number): T[] =>
    Array.from({ length: count }, (_, index) => items[(slot * count + index) % items.length]);
  return PILOT_PLACES.map((_, slot) => {
    const held = [
      ...share(
        rows.filter(({ aimed, evolves }) => aimed && !evolves),
        slot,
        1,
      ),
      ...share(automatic, slot, BUILD_SLOTS - 1),
    ];
    const evolved = held.map((row, index) =>
      (index + slot) % 2 === 0 ? row : (rows.find(({ evolves }) => evolves?.weapon === row.id) ?? row),
    );
    const loadout: Loadout = {
      build: {
        level: LEVEL,
        weapons: evolved.map(({ id, levels }) => ({ id, level: levels.length + 1 })),
        passives: share(upgrades, slot, BUILD_SLOTS).map(({ id, maxLevel }) => ({ id, level: maxLevel })),
      },
    };
    return { loadout };
  });
}

function startRun(count: number, side: number, sector?: string): Run {
  const arena = clamp(Math.round(side), 800, 16_000);
  const survival: Partial<Rules> = {
    width: arena,
    height: arena,
    steadyEnemies: count,
    startSecond: START_SECOND,
    carriedBuilds: true,
    levelUp: 'shield',
  };
  const options: JsonObject = sector === undefined ? {} : { sector };
  const request = { seed: 1, scenario: 'endless', options, data: { survival }, tunables: { 'Pilot.DAMAGE_TAKEN': 0 } };
  const run = createRun(plugins, createSetup(plugins, { ...request, crew: lateCrew(createSetup(plugins, request)) }));
  for (let tick = 0; tick < 600 && run.get(field).enemies.count < count; tick++) run.step(FRAMES[0]);
  return run;
}

/** One lap of inputs: each pilot flies a small circle, firing by auto-aim. */
export const FRAMES: readonly Frame[] = Array.from({ length: TICKS_PER_LAP }, (_, tick) => ({
  commands: [],
  inputs: PILOT_PLACES.map((_place, slot) => {
    const angle = TAU * (tick / TICKS_PER_LAP + slot / 4);
    return {
      moveX: toAxis(Math.cos(angle)),
      moveY: toAxis(Math.sin(angle)),
      aimX: 0,
      aimY: 0,
      buttons: AUTO_AIM,
    };
  }),
}));

/** Moves every enemy. Only a benchmark may write to state from outside a tick. */
export function placeEnemies(run: Run, place: () => Point): void {
  const { enemies } = run.get(field);
  for (let row = 0; row < enemies.count; row++) {
    const { x, y } = place();
    enemies.x[row] = enemies.prevX[row] = x;
    enemies.y[row] = enemies.prevY[row] = y;
  }
}

function sideFor(run: Run): number {
  const horde = run.get(field);
  let covered = 0;
  for (let row = 0; row < horde.enemies.count; row++) covered += Math.PI * horde.radiusOf(row) ** 2;
  return Math.sqrt(covered / GROUND_COVERED);
}

/** The real game with every sim plugin on, and `count` enemies held on the field, starting on 40% of the ground. */
export function startLateGame(count: number, sector?: string): Run {
  const side = sideFor(startRun(count, 16_000));
  const run = startRun(count, side, sector);
  const random = createRandom(1, 'scatter');
  placeEnemies(run, () => ({ x: random.between(-0.5, 0.5) * side, y: random.between(-0.5, 0.5) * side }));
  PILOT_PLACES.forEach(({ x, y }, slot) =>
    Object.assign(run.pilots.slots[slot], { x: (x - 0.5) * side, y: (y - 0.5) * side }),
  );
  // A restore drops whatever scratch was built from the old positions.
  run.restore(run.snapshot());
  return run;
}
