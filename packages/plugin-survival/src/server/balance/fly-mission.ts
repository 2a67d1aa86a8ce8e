import {
  autopilotFrames,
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
import { Button, enemies, field, hulls, killed, picked } from '../../contract/index.ts';

/** A mission that has not ended by now never will. */
const LONGEST = ticksIn(25 * 60);

const MINUTE_TEN = ticksIn(600);
const TICKS_BETWEEN_CHECKS = 300;

/** One mission to fly. */
export interface MissionPlan {
  readonly seed: number;
  readonly pilots: number;
  /** The pilots fire and pick cards, but never move, warp or drop a decoy. */
  readonly standingStill?: boolean;
  readonly tunables?: TunableValues;
  readonly sector?: string;
}

/** What one pilot did. */
export interface PilotRecord {
  readonly hull: string;
  /** The automatic weapons that they ended with, each evolution under its weapon's id. */
  readonly weapons: readonly string[];
  /** When they got each card, in seconds. A batched pick gives several. */
  readonly cardTimes: readonly number[];
  readonly picks: number;
}

/** What happened in one mission. Times are in seconds of play. */
export interface MissionRecord {
  readonly seed: number;
  readonly ticks: number;
  readonly hash: string;
  readonly outcome: Outcome;
  readonly seconds: number;
  readonly firstKill: number;
  /** The most enemies at once in the first ten minutes. */
  readonly crowd: number;
  readonly pilots: readonly PilotRecord[];
  readonly violations: readonly string[];
}

/** Hulls go round with the seed and the slot, so that each flies as often as any other. */
function startMission(plugins: readonly SimPlugin[], { seed, pilots, tunables, sector }: MissionPlan): Run {
  const setup = createSetup(plugins, {
    seed,
    scenario: 'mission',
    options: sector === undefined ? {} : { sector },
    tunables,
  });
  const ids = (setup.content[hulls.key] as readonly { id: string }[]).map(({ id }) => id);
  const crew = Array.from({ length: pilots }, (_, slot) => ({ loadout: { hull: ids[(seed + slot) % ids.length] } }));
  return createRun(plugins, { ...setup, crew });
}

export function flyMission(plugins: readonly SimPlugin[], plan: MissionPlan): MissionRecord {
  const run = startMission(plugins, plan);
  const nextFrame = autopilotFrames(run);
  const still = run.pilots.present.map(() => ({ ...NEUTRAL_INPUT, buttons: Button.autoAim }));
  const tallies = run.pilots.present.map(() => ({ cardTimes: [] as number[], picks: 0 }));
  const [horde, picks, kills] = [run.state(enemies), run.events(picked), run.events(killed)];
  let firstKill = Infinity;
  let crowd = 0;
  let violations: string[] = [];
  while (run.outcome === 'running' && run.time < LONGEST && violations.length === 0) {
    const frame = nextFrame();
    run.step(plan.standingStill ? { ...frame, inputs: still } : frame);
    const now = run.time / TICKS_PER_SECOND;
    if (kills.count > 0) firstKill = Math.min(firstKill, now);
    if (run.time <= MINUTE_TEN) crowd = Math.max(crowd, horde.count);
    for (let at = 0; at < picks.count; at++) {
      const { pilot, ranks } = picks.at(at);
      tallies[pilot].picks++;
      tallies[pilot].cardTimes.push(...new Array<number>(ranks).fill(now));
    }
    if (run.tick % TICKS_BETWEEN_CHECKS === 0) violations = findViolations(run);
  }
  const pilots = tallies.map((tally, slot) => {
    const { hull, weapons } = run.get(field).readout(slot);
    return {
      ...tally,
      hull: hull.id,
      weapons: weapons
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
    crowd,
    pilots,
    violations,
  };
}
