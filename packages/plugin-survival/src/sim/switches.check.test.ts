import {
  autopilotFrames,
  createRun,
  createSetup,
  findValueProblems,
  findViolations,
  joinCommand,
  keysOf,
  type SetupRequest,
} from '@fourship/core/sim';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { field, waves, weapons } from '../contract/index.ts';

const keys = keysOf(sim);
const off = (...names: string[]) => Object.fromEntries(names.map((name) => [`Switch.${name}`, 0]));
const every = (kind: string) =>
  keys.flatMap(({ switches }) => (switches?.kind === kind ? `${kind}.${switches.id}` : []));
const start = (names: string[], request: Partial<SetupRequest> = {}) =>
  createRun(sim, createSetup(sim, { seed: 3, scenario: 'mission', tunables: off(...names), ...request }));

test('a weapon takes its evolution with it, and an enemy its waves', () => {
  const run = start(['survival.weapons.rail', 'survival.enemies.ram']);
  expect(run.content(weapons).filter(({ id }) => ['rail', 'crossfire', 'arc'].includes(id))).toMatchObject([
    { id: 'arc' },
  ]);
  expect(run.content(waves).filter(({ enemy }) => enemy === 'ram')).toEqual([]);
  expect(run.get(field).spawn('ram', 0, 0)).toBe(-1);
});

test('a pilot whose hull, gun or weapon is switched off still joins, with the default', () => {
  const loadout = { hull: 'wisp', gun: 'sabre', firstWeapon: 'rail' };
  const run = start(['survival.hulls.wisp', 'survival.weapons.sabre', 'survival.weapons.rail'], {
    crew: [{ loadout }],
  });
  run.step({ inputs: [], commands: [joinCommand.create({ loadout })] });
  expect([0, 1].map((slot) => run.get(field).readout(slot).hull.id)).toEqual(['kestrel', 'kestrel']);
  expect(
    run
      .get(field)
      .readout(1)
      .weapons.map(({ row }) => row.id),
  ).toEqual(['scattergun']);
});

test.each([
  ['every hull', every('survival.hulls'), 'A run needs a hull'],
  ['every gun', ['scattergun', 'repeater', 'longbow', 'sabre'].map((id) => `survival.weapons.${id}`), 'an aimed gun'],
  ['what a splitter bursts into', ['survival.enemies.shard'], 'the enemy "splitter" names it: switch that off too'],
  ['every wave', every('survival.waves'), 'No enemy would join the crowd'],
  ['the game itself', ['plugin.survival'], /requires "survival"|No mode/],
  ['every mode', every('mode'), 'No mode would be left'],
])('switching off %s is refused with the cause', (_, names, cause) => {
  expect(findValueProblems(keys, off(...names)).at(0)?.message).toMatch(cause);
});

test('a game with nothing left but one hull and the gun still plays and levels up', () => {
  const spare = ['hulls', 'weapons', 'passives', 'reactions']
    .flatMap((table) => every(`survival.${table}`))
    .filter((name) => !/\.(halcyon|scattergun)$/.test(name));
  const others = every('mode').filter((name) => name !== 'mode.swarm');
  const run = start([...spare, ...others], { scenario: 'swarm', crew: [{ bot: true }] });
  const nextFrame = autopilotFrames(run);
  while (run.outcome === 'running' && run.tick < 900) run.step(nextFrame());
  expect(findViolations(run)).toEqual([]);
  expect(run.get(field).ships[0].level).toBeGreaterThan(1);
});

test("switching off the first waves of one sector is refused with the sector's id", () => {
  const problems = findValueProblems(keys, off('survival.waves.belt-grit', 'survival.waves.belt-pillbug'));
  expect(problems.at(0)?.message).toContain('in the sector "belt"');
});
