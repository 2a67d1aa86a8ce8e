import {
  autopilotFrames,
  build,
  createRandom,
  createRun,
  createSetup,
  ticksIn,
  TICKS_PER_SECOND,
  type Host,
  type Outcome,
  type Run,
  type SimPlugin,
} from '@fourship/core/sim';
import { headlessHangar, type HeadlessHangar, type Profile } from '@fourship/plugin-hangar/contract';
import { setImmediate } from 'node:timers/promises';
import { careerOf } from '../shared/career.ts';
import { readContent, type Content } from '../shared/content.ts';
import { keepCareer } from '../shared/keep-career.ts';
import { barredPerksOf, lockedIn, openersOf } from '../shared/progress.ts';
import { planRun, type Plan } from './plan-run.ts';

/** A bot that is still alive by then leaves its endless run. */
const LONGEST_RUN_TICKS = ticksIn(20 * 60);

/** One run of a bot's career. */
export interface CareerRun extends Omit<Plan, 'forgone' | 'aims'> {
  readonly seconds: number;
  readonly outcome: Outcome;
  /** The ids of the goals that it reached. */
  readonly goals: readonly string[];
  /** What they unlocked, each as `KIND:ID`. */
  readonly unlocked: readonly string[];
  /** What it earned. */
  readonly credits: number;
  /** The career's totals after it. */
  readonly totals: Readonly<Partial<Record<string, number>>>;
}

/** A whole career, and what is left after it. */
export interface BotCareer {
  readonly runs: readonly CareerRun[];
  readonly locked: readonly string[];
  readonly goalsLeft: readonly string[];
}

function startRun(
  sim: readonly SimPlugin[],
  content: Content,
  hangar: HeadlessHangar,
  profile: Profile,
  plan: Plan,
  seed: number,
): Run {
  const { mode = 'mission', sector, hull, gun, difficulty, heat } = plan;
  const loadout = { ...hangar.loadoutOf(profile), hull, gun, barredPerks: barredPerksOf(content, profile) };
  const options = { sector, difficulty, heat: heat > 0 ? heat : undefined };
  return createRun(sim, createSetup(sim, { seed, scenario: mode, options, crew: [{ loadout }] }));
}

/** Plays as the page would let a person: the same ledger, goals, locks and shop. `flown` hears of each run as it ends. */
export async function flyCareer(
  host: Host,
  count: number,
  seed: number,
  flown: (run: CareerRun, index: number) => void,
): Promise<BotCareer> {
  const { sim, manifest } = host.get(build);
  const hangar = (await host.get(headlessHangar)()).default(sim);
  const content = readContent(
    sim,
    manifest.map(({ id }) => id),
  );
  const seeds = createRandom(seed, 'career.seeds');
  const [tries, runs] = [new Map<string, number>(), new Array<CareerRun>()];
  let profile = hangar.newProfile;

  for (let index = 0; index < count; index++) {
    const [before, runSeed] = [profile, Math.floor(seeds.next() * 0xffffffff)];
    const plan = planRun(content, before, tries, runSeed);
    const { forgone, aims, ...chosen } = plan;
    for (const id of aims) tries.set(id, (tries.get(id) ?? 0) + 1);
    const run = startRun(sim, content, hangar, before, plan, runSeed);
    const flight = hangar.follow(`bot/${index}`, run, [keepCareer(content, () => index * 60_000)]);
    const nextFrame = autopilotFrames(run);
    while (run.outcome === 'running' && run.time < LONGEST_RUN_TICKS) {
      const { inputs, commands } = nextFrame();
      const frame = {
        inputs: inputs.map((input) => input && { ...input, buttons: input.buttons & ~forgone }),
        commands,
      };
      run.step(frame);
      flight.frame(frame);
    }

    const after = flight.settle(before);
    const stillLocked = lockedIn(content, after);
    runs.push({
      ...chosen,
      seconds: Math.floor(run.time / TICKS_PER_SECOND),
      outcome: run.outcome,
      goals: careerOf(after).reached.filter((id) => !careerOf(before).reached.includes(id)),
      unlocked: lockedIn(content, before).filter((ref) => !stillLocked.includes(ref)),
      credits: after.credits - before.credits,
      totals: careerOf(after).totals,
    });
    flown(runs[index], index);
    profile = hangar.goShopping(after, (kind, id) => openersOf(content, after, `${kind}:${id}`).length > 0);
    // Inversify holds each run by a weak reference, and those keep their targets until the event loop turns.
    await setImmediate();
  }

  const goalsLeft = content.goals.flatMap(({ id }) => (careerOf(profile).reached.includes(id) ? [] : id));
  return { runs, locked: lockedIn(content, profile), goalsLeft };
}
