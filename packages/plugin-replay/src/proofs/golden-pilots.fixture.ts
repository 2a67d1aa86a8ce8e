import {
  autopilot,
  autopilotFrames,
  createRandom,
  toAxis,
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

/** Bots who also do what only people do: aim by hand, press every button, reroll and banish. */
export function restless(run: Run): () => Frame {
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
export const tryEverything = scripted((run) => {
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
export const fightBosses = scripted((run) => (time) => {
  const bosses = run.content(enemyKinds).filter(({ phases }) => phases);
  const slot = time / 200 - 1;
  if (time === 0) return bosses.map(({ id }) => summon(0, 'enemy', id));
  return [0, 1].includes(slot)
    ? ['beam', 'swarm', 'arc', 'mortar'].flatMap((id) => times(5, summon(slot, 'weapon', id)))
    : [];
});

const SHORT_BOUT = 200;

/** In bouts, the crew goes through every perk, and every hull and weapon of the arsenal. */
export const tryBuilds = scripted((run) => {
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
export const meetLocals = scripted((run) => {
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

/** One pilot who heads for `goal`, and holds the buttons that `pressed` gives. */
export const errand = (goal: (run: Run) => Point, pressed: (run: Run) => number) => (run: Run) => {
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
export function lessonGoal(run: Run): Point {
  const { lesson, beaconX, beaconY } = run.state<Record<string, number>>({ key: 'hangar.tutorial' });
  const { count, x, y } = run.state(gems);
  if (lesson === 0) return { x: beaconX, y: beaconY };
  const left = run.state(drops);
  if (left.count > 0) return { x: left.x[0], y: left.y[0] };
  return count > 0 ? { x: x[0], y: y[0] } : (run.pilots.present.at(-1) ?? run.pilots.slots[0]);
}
