import {
  autopilotFrames,
  centroid,
  createRun,
  createSetup,
  findViolations,
  formatHash,
  NEUTRAL_INPUT,
  TICKS_PER_SECOND,
  ticksIn,
  type Outcome,
  type Run,
  type SimPlugin,
  type TunableValues,
} from '@fourship/core/sim';
import {
  BONUS_CAPS,
  Button,
  downed,
  enemies,
  enemyKinds,
  field,
  hulls,
  killed,
  picked,
  weapons,
  type WeaponRow,
} from '../../contract/index.ts';

/** A mission that has not ended by now never will. */
const LONGEST = ticksIn(25 * 60);

const MINUTE_TEN = ticksIn(600);
const TICKS_BETWEEN_CHECKS = 300;
const MINUTE = ticksIn(60);

/** The least that any screen shows, about the crew's middle. A crew that spreads out sees more. */
const VIEW = { width: 1280, height: 720 };

/** One mission to fly. */
export interface MissionPlan {
  readonly seed: number;
  readonly pilots: number;
  /** The pilots fire and pick cards, but never move, warp or drop a decoy. */
  readonly standingStill?: boolean;
  readonly tunables?: TunableValues;
  readonly sector?: string;
  readonly heat?: number;
  /** Every pilot has every bonus at its cap. */
  readonly equipped?: boolean;
}

/** What one pilot did. */
export interface PilotRecord {
  readonly hull: string;
  /** The automatic weapons that they ended with, each evolution under its weapon's id. */
  readonly weapons: readonly string[];
  /** Their relics, links and the like. */
  readonly perks: readonly string[];
  /** When they made each pick, in seconds. */
  readonly pickTimes: readonly number[];
  /** The enemy that took them down each time, or `other`. */
  readonly downedBy: readonly string[];
}

/** What happened in one mission. Times are in seconds of play. */
export interface MissionRecord {
  readonly seed: number;
  readonly sector?: string;
  readonly ticks: number;
  readonly hash: string;
  readonly outcome: Outcome;
  readonly seconds: number;
  readonly firstKill: number;
  /** How many times the run stopped for cards. Pilots who pick side by side count once. */
  readonly stops: number;
  /** The most enemies at once in the first ten minutes. */
  readonly crowd: number;
  /** The mean of enemies in view, in each whole minute. */
  readonly inView: readonly number[];
  readonly pilots: readonly PilotRecord[];
  readonly violations: readonly string[];
}

function countInView(run: Run): number {
  const { x, y, count } = run.state(enemies);
  const middle = centroid(run.pilots.live().length > 0 ? run.pilots.live() : run.pilots.present);
  let seen = 0;
  for (let row = 0; row < count; row++)
    if (Math.abs(x[row] - middle.x) * 2 < VIEW.width && Math.abs(y[row] - middle.y) * 2 < VIEW.height) seen++;
  return seen;
}

/** Hulls and guns go round with the seed and the slot, so that each flies as often as any other. */
function startMission(plugins: readonly SimPlugin[], plan: MissionPlan): Run {
  const { seed, pilots, tunables, sector, heat, equipped } = plan;
  const setup = createSetup(plugins, {
    seed,
    scenario: 'mission',
    options: { ...(sector !== undefined && { sector }), ...(heat !== undefined && { heat }) },
    tunables,
  });
  const ids = (setup.content[hulls.key] as readonly { id: string }[]).map(({ id }) => id);
  const guns = (setup.content[weapons.key] as readonly WeaponRow[]).filter(({ aimed, evolves }) => aimed && !evolves);
  const crew = Array.from({ length: pilots }, (_, slot) => {
    const turn = seed + slot;
    // The guns slip a place with each round of hulls, so that no hull keeps to one gun.
    const gun = guns[(turn + Math.floor(turn / ids.length)) % guns.length];
    return { loadout: { hull: ids[turn % ids.length], gun: gun.id, ...(equipped && { bonuses: { ...BONUS_CAPS } }) } };
  });
  return createRun(plugins, { ...setup, crew });
}

export function flyMission(plugins: readonly SimPlugin[], plan: MissionPlan): MissionRecord {
  const run = startMission(plugins, plan);
  const nextFrame = autopilotFrames(run);
  const still = run.pilots.present.map(() => ({ ...NEUTRAL_INPUT, buttons: Button.autoAim }));
  const tallies = run.pilots.present.map(() => ({ pickTimes: [] as number[], downedBy: [] as string[] }));
  const [horde, picks, kills] = [run.state(enemies), run.events(picked), run.events(killed)];
  let firstKill = Infinity;
  let crowd = 0;
  let stops = 0;
  const inView: number[] = [];
  let sampledAt = 0;
  let violations: string[] = [];
  while (run.outcome === 'running' && run.time < LONGEST && violations.length === 0) {
    const frame = nextFrame();
    run.step(plan.standingStill ? { ...frame, inputs: still } : frame);
    const now = run.time / TICKS_PER_SECOND;
    if (kills.count > 0) firstKill = Math.min(firstKill, now);
    if (run.time <= MINUTE_TEN) crowd = Math.max(crowd, horde.count);
    if (run.time - sampledAt === TICKS_PER_SECOND) {
      const minute = Math.floor(sampledAt / MINUTE);
      inView[minute] = (inView[minute] ?? 0) + countInView(run) / 60;
      sampledAt = run.time;
    }
    if (picks.count > 0) stops++;
    for (let at = 0; at < picks.count; at++) tallies[picks.at(at).pilot].pickTimes.push(now);
    for (let at = 0; at < run.events(downed).count; at++) {
      const { pilot } = run.events(downed).at(at);
      const cause = run.get(field).ships[pilot].downedBy;
      tallies[pilot].downedBy.push(cause < 0 ? 'other' : run.content(enemyKinds)[cause].id);
    }
    if (run.tick % TICKS_BETWEEN_CHECKS === 0) violations = findViolations(run);
  }
  const pilots = tallies.map((tally, slot) => {
    const { hull, weapons: arms, perks } = run.get(field).readout(slot);
    return {
      ...tally,
      hull: hull.id,
      perks: perks.map(({ row }) => row.id),
      weapons: arms
        .slice(1)
        .map(({ row }) => row.evolves?.weapon ?? row.id)
        .sort(),
    };
  });
  const { tick: ticks, outcome } = run;
  const seconds = run.time / TICKS_PER_SECOND;
  return {
    seed: plan.seed,
    ticks,
    hash: formatHash(run.hash()),
    outcome,
    seconds,
    firstKill,
    stops,
    sector: plan.sector,
    crowd,
    inView: inView.slice(0, Math.floor(run.time / MINUTE)),
    pilots,
    violations,
  };
}
