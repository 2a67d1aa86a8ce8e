import {
  autopilot,
  autopilotFrames,
  createRandom,
  joinCommand,
  leaveCommand,
  parkCommand,
  toAxis,
  tuneCommand,
  type Frame,
  type Point,
  type Run,
  type SentCommand,
} from '@fourship/core/sim';
import {
  banishCommand,
  Button,
  drops,
  enemyKinds,
  field,
  gems,
  hulls,
  passives,
  perkKinds,
  rerollCommand,
  summonCommand,
  switchHullCommand,
  waves,
  weapons,
  type Summons,
} from '@fourship/plugin-survival/contract';
import type { record } from '../sim/flights.fixture.ts';

/** Bots who also do what only people do: aim by hand, press every button, reroll and banish. */
function restless(run: Run): () => Frame {
  const nextFrame = autopilotFrames(run);
  const random = createRandom(run.setup.seed, 'restless');
  const whims = [Button.warp, Button.decoy, Button.reload, Button.interact];
  return () => {
    const { inputs, commands } = nextFrame();
    const byHand = run.time % 300 < 60;
    const aim = { aimX: toAxis(Math.cos(run.time / 9)), aimY: toAxis(Math.sin(run.time / 9)) };
    return {
      inputs: inputs.map((input) => {
        if (!input) return input;
        const buttons = input.buttons | (random.next() < 1 / 40 ? random.pick(whims) : 0);
        return byHand ? { ...input, ...aim, buttons: buttons & ~Button.autoAim } : { ...input, buttons };
      }),
      commands: commands.map((pick) =>
        random.pick([pick, rerollCommand.create({}, pick.pilot), banishCommand.create({ card: 1 }, pick.pilot)]),
      ),
    };
  };
}

/** `restless` pilots, with these commands added at each game time. */
const scripted = (script: (run: Run) => (time: number) => SentCommand[]) => (run: Run) => {
  const [nextFrame, commandsAt] = [restless(run), script(run)];
  let done = -1;
  return (): Frame => {
    const { inputs, commands } = nextFrame();
    const added = run.time > done ? commandsAt((done = run.time)) : [];
    return { inputs, commands: [...commands, ...added] };
  };
};

const summon = (slot: number, what: Summons['what'], id?: string, count?: number) =>
  summonCommand.create({ what, id, count }, slot);
const times = (count: number, command: SentCommand): SentCommand[] => Array(count).fill(command);

const BOUT_TICKS = 420;

/** In bouts, the crew goes through every hull, weapon, evolution and passive, against every kind of enemy. */
const tryEverything = scripted((run) => {
  const [ships, extras] = [run.content(hulls), run.content(passives)];
  const arms = [...run.content(weapons)].sort((a, b) => Number(Boolean(a.evolves)) - Number(Boolean(b.evolves)));
  const kinds = run.content(enemyKinds).filter(({ phases }) => !phases);
  return (time) => {
    const bout = Math.floor(time / BOUT_TICKS);
    const gear = run.pilots.present.flatMap(({ slot }) => {
      const turn = 4 * bout + slot;
      return [
        switchHullCommand.create({ hull: ships[turn % ships.length].id }, slot),
        ...times(1 + (turn % 5), summon(slot, 'weapon', arms[turn % arms.length].id)),
        summon(slot, 'passive', extras[turn % extras.length].id),
      ];
    });
    const wave = time / 35;
    const foes = Number.isInteger(wave) ? kinds[wave % kinds.length].id : undefined;
    return [
      ...(time % BOUT_TICKS === 0 ? gear : []),
      ...(foes ? [summon(wave % 4, 'enemy', foes, 8), summon((wave + 1) % 4, 'elite', foes)] : []),
      ...(time === 6.5 * BOUT_TICKS ? [summon(0, 'clear'), summon(1, 'card'), summon(2, 'hull', ships[0].id)] : []),
    ];
  };
});

/** Every boss at once, against a crew that grows strong enough to take each through its phases. */
const fightBosses = scripted((run) => (time) => {
  const bosses = run.content(enemyKinds).filter(({ phases }) => phases);
  const slot = time / 200 - 1;
  if (time === 0) return bosses.map(({ id }) => summon(0, 'enemy', id));
  return [0, 1].includes(slot)
    ? ['beam', 'swarm', 'arc', 'mortar'].flatMap((id) => times(5, summon(slot, 'weapon', id)))
    : [];
});

const SHORT_BOUT = 200;

/** In bouts, the crew goes through every perk, and every hull and weapon of the arsenal. */
const tryBuilds = scripted((run) => {
  const ships = run.content(hulls).slice(6);
  const arms = run.content(weapons).slice(24);
  const racks = run.all(perkKinds).map(({ table }) => run.content(table));
  return (time) => {
    if (time % SHORT_BOUT !== 0) return [];
    return run.pilots.present.flatMap(({ slot }) => {
      const turn = (4 * time) / SHORT_BOUT + slot;
      return [
        summon(slot, 'hull', ships[turn % ships.length].id),
        summon(slot, 'weapon', arms[turn % arms.length].id),
        ...racks.map((rows) => summon(slot, 'perk', rows[turn % rows.length].id)),
        summon(slot, 'enemy', ['splitter', 'spitter', 'dart', 'brood'][slot], 8),
      ];
    });
  };
});

/** Meets every enemy of the run's sector at once, and then takes its bosses through their phases. */
const meetLocals = scripted((run) => {
  const local = run.content(waves).filter(({ sector }) => sector === run.setup.options.sector);
  const kinds = run.content(enemyKinds).filter(({ id }) => local.some(({ enemy }) => enemy === id));
  return (time) => {
    if (time === 0) return kinds.map(({ id, phases }) => summon(0, 'enemy', id, phases ? 1 : 2));
    if (time !== 420) return [];
    return [0, 1].flatMap((slot) =>
      ['beam', 'swarm', 'arc', 'mortar'].flatMap((id) => times(5, summon(slot, 'weapon', id))),
    );
  };
});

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

/** One pilot who heads for `goal`, and holds the buttons that `pressed` gives. */
const errand = (goal: (run: Run) => Point, pressed: (run: Run) => number) => (run: Run) => {
  const [pilot, bot] = [run.pilots.slots[0], run.get(autopilot)(0)];
  return (): Frame => {
    const way = [goal(run).x - pilot.x, goal(run).y - pilot.y];
    const [moveX, moveY] = way.map((axis) => toAxis(axis / Math.max(20, Math.hypot(...way))));
    const { enemies } = run.get(field);
    const sighted = [enemies.x[0] - pilot.x, enemies.y[0] - pilot.y];
    const [aimX, aimY] = sighted.map((axis) => toAxis(axis / Math.max(1, Math.hypot(...sighted))));
    return { inputs: [{ moveX, moveY, aimX, aimY, buttons: pressed(run) }], commands: [bot.choose() ?? []].flat() };
  };
};

/** The tutorial's beacons, and then its gems, its drops and its wreck. Its state is private, so the slice is named by its key. */
function lessonGoal(run: Run): Point {
  const { lesson, beaconX, beaconY } = run.state<Record<string, number>>({ key: 'hangar.tutorial' });
  const { count, x, y } = run.state(gems);
  if (lesson === 0) return { x: beaconX, y: beaconY };
  const left = run.state(drops);
  if (left.count > 0) return { x: left.x[0], y: left.y[0] };
  return count > 0 ? { x: x[0], y: y[0] } : (run.pilots.present.at(-1) ?? run.pilots.slots[0]);
}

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
};
