import { definePlugin, isLive, playability, switchKey, type SimPlugin, type TickContext } from '@fourship/core/sim';
import { autopilotGoals, msg, roomOptions, type RoomChoice } from '@fourship/kit/sim';
import { enemyBehaviours, enemyKinds, handicaps, waves } from '@fourship/plugin-survival/contract';
import { beltBosses } from './bosses/belt.ts';
import { derelictBosses } from './bosses/derelict.ts';
import { nebulaBosses } from './bosses/nebula.ts';
import { starBosses } from './bosses/star.ts';
import { beltEnemies } from './enemies/belt.ts';
import { derelictEnemies } from './enemies/derelict.ts';
import { nebulaEnemies } from './enemies/nebula.ts';
import { starEnemies } from './enemies/star.ts';
import { FLOWN_IN_SECTORS, handicapOf, OPEN, sectors, SECTORS } from './sectors.ts';
import { breaks, rockWear } from './terrain/belt-rocks.ts';
import { rockBroke } from './terrain/belt.ts';
import { terrain, terrainServices } from './terrain/index.ts';
import { WAVES } from './waves.ts';

const BESTIARIES = [
  ...[beltEnemies, derelictEnemies, nebulaEnemies, starEnemies],
  ...[beltBosses, derelictBosses, nebulaBosses, starBosses],
];

const choices: readonly RoomChoice[] = SECTORS.map(({ id, name, description }) => ({
  value: id,
  label: name,
  description,
  switches: [switchKey('plugin', 'sectors'), switchKey(sectors.key, id)],
}));

function carryPilots({ get, pilots }: TickContext): void {
  const ground = get(terrain);
  if (!ground.carry) return;
  for (const pilot of pilots.present) if (isLive(pilot)) ground.carry(pilot);
}

/** Four more places to fly, each with its terrain, its enemies and its bosses. */
const plugin: SimPlugin = definePlugin({
  id: 'sectors',
  core: { min: 2 },
  revision: 1,
  requires: ['survival'],
  content: [sectors],
  state: [rockWear, breaks],
  events: [rockBroke],
  systems: [
    { id: 'carry-pilots', phase: 'move', after: ['survival.move-pilots'], run: carryPilots },
    {
      id: 'work-terrain',
      phase: 'collide',
      before: ['survival.fly-shots'],
      run: (context) => context.get(terrain).act?.(context),
    },
  ],
  provides: [
    sectors.fill(...SECTORS),
    ...terrainServices,
    enemyKinds.fill(...BESTIARIES.flatMap(({ rows }) => rows)),
    enemyBehaviours.fill(...BESTIARIES.flatMap(({ behaviours }) => behaviours)),
    waves.fill(...WAVES),
    autopilotGoals.fill({
      id: 'sectors.keep-safe',
      priority: 90,
      errandFor: ({ get }, pilot) => get(terrain).refuge?.(pilot),
    }),
    handicaps.fill(handicapOf),
    roomOptions.fill(
      ...FLOWN_IN_SECTORS.map((scenario) => ({ scenario, id: 'sector', label: msg('Sector'), choices })),
    ),
    playability.fill(({ content }) =>
      content(sectors).some(({ id }) => id === OPEN)
        ? undefined
        : 'A run that names no sector is flown in open space, so that one must stay on.',
    ),
  ],
});

export default plugin;
