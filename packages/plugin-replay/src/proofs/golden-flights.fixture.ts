import {
  autopilot,
  autopilotFrames,
  joinCommand,
  leaveCommand,
  parkCommand,
  tuneCommand,
  type Run,
} from '@fourship/core/sim';
import { Button } from '@fourship/plugin-survival/contract';
import type { record } from '../sim/flights.fixture.ts';
import {
  errand,
  fightBosses,
  lessonGoal,
  meetLocals,
  restless,
  tryBuilds,
  tryEverything,
} from './golden-pilots.fixture.ts';

const inSector = (sector: string, seed: number): Parameters<typeof record>[0] => ({
  seed,
  scenario: 'endless',
  ticks: 2100,
  options: { sector },
  crew: [{}, {}],
  data: { survival: { summons: true, losable: false } },
  tunables: { 'Pilot.DAMAGE_TAKEN': 0.05, 'Waves.CROWD': 0.4, 'Enemy.BOSS_HEALTH': 0.25 },
  frames: meetLocals,
});

const VETERAN = {
  hull: 'matriarch',
  bonuses: { damage: 0.1 },
  build: {
    weapons: ['scattergun', 'beam', 'arc', 'swarm', 'mortar', 'blades'].map((id) => ({ id, level: 5 })),
    passives: ['overcharger', 'capacitor', 'lens', 'tractor', 'catalyst', 'drone-bay'].map((id) => ({ id, level: 4 })),
    level: 30,
    cards: 12,
  },
};

const line = (rich: boolean, ...along: number[]) => along.map((x) => ({ x, y: 0, rich }));

/** Along the x axis lie caches, a rival's ambush, a beacon, a wreck and the sector's edge. */
const BRIEFING = {
  sector: {
    size: 3000,
    beacons: [{ x: -300, y: 0 }],
    wrecks: [{ x: 700, y: 0 }],
    sites: [...line(false, -1100, -900, 100), ...line(true, 650, 750)],
  },
  round: 3,
  seat: 1,
  names: ['Ada', 'Bo'],
  start: { x: -1300, y: 0 },
  stock: [10, 10, 10, 30, 30],
  cargo: 45,
  trailing: true,
  ambushes: [
    { x: -700, y: 0, owner: 0, spotted: false, hiddenAt: -1 },
    { x: -1200, y: 300, owner: 0, spotted: false, hiddenAt: 20 },
  ],
  ghosts: [{ seat: 0, hull: 'wisp', route: [-1200, 280, -1200, 290, -1200, 300] }],
};

/** How each golden replay was flown. Between them they use every built-in row of content and every scenario. */
export const FLIGHTS: Record<string, Parameters<typeof record>[0]> = {
  'one-pilot': { seed: 1, ticks: 3600, crew: [{ name: 'Ada' }] },
  // It begins from a snapshot, as a run that was taken over does.
  'two-pilots': { seed: 2, scenario: 'endless', skip: 3000, ticks: 5430, crew: [{}, { bot: true }] },
  'four-pilots': {
    seed: 4,
    ticks: 3600,
    crew: [{}, {}, {}],
    // Late in the schedule, where more of the rules are at work.
    data: { survival: { startSecond: 280 } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.2 },
    commands: {
      500: [joinCommand.create({ name: 'Zoë' })],
      1500: [tuneCommand.create({ 'CoopTether.TETHER_RADIUS': 200 })],
      3000: [leaveCommand.create({ slot: 1 })],
    },
  },
  arsenal: {
    seed: 5,
    scenario: 'practice',
    ticks: 3400,
    crew: [{}, {}, {}, {}],
    data: { survival: { losable: false } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.3 },
    frames: tryEverything,
  },
  bosses: {
    seed: 6,
    scenario: 'practice',
    ticks: 3600,
    crew: [{ loadout: { hull: 'bastion' } }, { loadout: { hull: 'halcyon' } }],
    data: { survival: { losable: false } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.1 },
    frames: fightBosses,
  },
  won: {
    seed: 7,
    ticks: 3600,
    options: { difficulty: 'easy' },
    crew: [{ loadout: VETERAN }, { loadout: VETERAN }, {}],
    data: { survival: { startSecond: 890, carriedBuilds: true } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.05, 'Waves.CROWD': 0.3 },
    frames: restless,
  },
  // As in a room: two screens, level-ups that hold nobody up, and a player who drops out. Then the rest give up.
  lost: {
    seed: 8,
    ticks: 7200,
    options: { difficulty: 'hard' },
    crew: [
      { screen: 0, loadout: { firstWeapon: 'nova', unlockedWeapons: [], unlockedHulls: [] } },
      { screen: 0, loadout: { hull: 'wisp' } },
      { screen: 1 },
    ],
    data: { survival: { levelUp: 'shield', startSecond: 110, width: 1400, height: 1000 } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.05, 'Pilot.REVIVE_TIME': 0.5, 'Cards.CHOICE_TIME': 3 },
    frames: (run) => {
      const nextFrame = autopilotFrames(run);
      const still = (slot: number) => run.time > 1500 || (slot === 1 && run.time > 200);
      return () => ({
        inputs: nextFrame().inputs.map((input, slot) => (still(slot) ? undefined : input)),
        commands: [],
      });
    },
    commands: {
      400: [parkCommand.create({ slot: 2, parked: true })],
      600: [parkCommand.create({ slot: 2, parked: false })],
      700: [tuneCommand.create({ 'Pilot.DAMAGE_TAKEN': 4, 'Cards.XP_GAIN': 0.25 })],
      1500: [parkCommand.create({ slot: 2, parked: true })],
    },
  },
  swarm: {
    seed: 9,
    scenario: 'swarm',
    ticks: 1800,
    data: { survival: { seconds: 20 } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.02, 'Loot.MOST_GEMS': 40 },
    commands: { 300: [joinCommand.create({})], 900: [tuneCommand.create({ 'Waves.HELD_COUNT': 800 })] },
  },
  sortie: {
    seed: 10,
    scenario: 'sortie',
    ticks: 3600,
    crew: [{ name: 'Bo', loadout: { hull: 'wisp', firstWeapon: 'wake' } }],
    data: { hotseat: BRIEFING },
    tunables: { 'Hotseat.SORTIE_SECONDS': 30, 'Pilot.DAMAGE_TAKEN': 2 },
    frames: errand(
      () => ({ x: 2000, y: 0 }),
      ({ time }) => Button.autoAim | (time > 330 ? Button.interact : 0),
    ),
  },
  // Survival's second revision: a wreck and a damaged ship are left, and taken up again after a bot has filled in.
  rejoined: {
    seed: 12,
    ticks: 1500,
    crew: [{}, {}, {}],
    data: { survival: { startSecond: 240, losable: false } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 2.5, 'Pilot.REVIVE_TIME': 10 },
    frames: (run) => {
      const nextFrame = autopilotFrames(run);
      return () => {
        const { inputs, commands } = nextFrame();
        return { inputs: inputs.map((input, slot) => (slot === 1 ? undefined : input)), commands };
      };
    },
    commands: {
      900: [leaveCommand.create({ slot: 0 }), leaveCommand.create({ slot: 1 }), joinCommand.create({ bot: true })],
      1000: [joinCommand.create({ loadout: { hull: 'bastion' } }), joinCommand.create({})],
    },
  },
  tutorial: {
    seed: 11,
    scenario: 'tutorial',
    ticks: 5400,
    frames: errand(lessonGoal, ({ time }) => (time > 600 && time % 90 === 0 ? Button.warp | Button.decoy : 0)),
  },
  // The hangar's second revision, with its drops and its wingman.
  'tutorial-revive': {
    seed: 13,
    scenario: 'tutorial',
    ticks: 7200,
    frames: (run) => {
      const pressed = ({ time }: Run) =>
        Button.interact | (time > 600 && time < 2400 && time % 90 === 0 ? Button.warp | Button.decoy : 0);
      const [nextFrame, wingman] = [errand(lessonGoal, pressed)(run), run.get(autopilot)(1)];
      return () => {
        const { inputs, commands } = nextFrame();
        const isDue = run.state<Record<string, number>>({ key: 'hangar.tutorial' }).lesson === 6;
        const more = run.pilots.slots[1].present
          ? (wingman.choose() ?? [])
          : isDue
            ? joinCommand.create({ bot: true })
            : [];
        return { inputs, commands: [commands, more].flat() };
      };
    },
  },
  builds: {
    seed: 14,
    scenario: 'practice',
    ticks: 2900,
    crew: [{}, {}, {}, {}],
    data: { survival: { losable: false } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.1 },
    frames: tryBuilds,
  },
  objectives: {
    seed: 15,
    scenario: 'endless',
    ticks: 6000,
    crew: [{}, {}],
    data: { survival: { schedule: 'none' } },
    tunables: Object.fromEntries(
      ['beacon', 'hauler', 'carrier', 'switches'].map((id) => [`objectives.objectives.${id}.after`, 2]),
    ),
  },
  belt: inSector('belt', 16),
  derelict: inSector('derelict', 17),
  nebula: inSector('nebula', 18),
  star: inSector('star', 19),
  // Every rule of heat about a boss's arrival, and the crew's first offer of links.
  heat: {
    seed: 20,
    ticks: 1500,
    crew: [{}, {}],
    options: { heat: 10 },
    data: { survival: { startSecond: 295 } },
    tunables: { 'Pilot.DAMAGE_TAKEN': 0.05, 'Enemy.HEALTH': 0.3, 'Links.OFFER_INTERVAL': 20 },
  },
};
