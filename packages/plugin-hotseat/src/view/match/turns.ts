import {
  build,
  createRun,
  encodeFrames,
  FourshipError,
  MAX_BLOCK_FRAMES,
  type Frame,
  type Run,
} from '@fourship/core/sim';
import { takeTurn, type Turn } from '../../sim/match/match.ts';
import { botOpening, openingChoices } from '../../sim/match/opening.ts';
import { reportOf, sortieSetup } from '../../sim/match/sortie.ts';
import { sortieFrames } from '../../sim/navigator.ts';
import { cargoMoved, sortieState } from '../../sim/state.ts';
import { createGauge } from '../gauge.ts';
import {
  aiCover,
  aiOverlay,
  countdownCover,
  countdownOverlay,
  debriefOverlay,
  handoffCover,
} from '../screens/interludes.tsx';
import { openingScreen } from '../screens/opening.tsx';
import { inSlices } from './in-slices.ts';
import type { Table } from './table.ts';

const COUNTDOWN_SECONDS = 3;
const DEBRIEF_SECONDS = 2.5;
/** Long enough to read who is flying. */
const AI_SECONDS = 0.9;
const SAVE_TICKS = 30;

async function countDown(table: Table, turn: Turn, screen: typeof countdownCover): Promise<void> {
  const count = createGauge(COUNTDOWN_SECONDS);
  table.show(screen, { match: table.match, turn, count });
  await table.driver.wait(COUNTDOWN_SECONDS, (left) => count.set(Math.ceil(left)));
}

async function handOff(table: Table, turn: Turn): Promise<void> {
  await table.ask(handoffCover, { match: table.match, turn }, undefined);
  await countDown(table, turn, countdownCover);
}

function startSortie({ host, match }: Table, turn: Turn): Run {
  return createRun(host.get(build).sim, sortieSetup(match, turn));
}

function land(table: Table, run: Run, frames: readonly Frame[]): Promise<void> {
  return table.advanceTo(takeTurn(table.match, { report: reportOf(run) }), [...table.flown, encodeFrames(frames)]);
}

/** A seat chooses its hull, its weapon and its drop zone. */
export async function playOpening(table: Table, turn: Turn): Promise<void> {
  const { match } = table;
  const choices = openingChoices(match, turn.seat);
  let opening = botOpening(match, turn.seat);
  if (match.seats[turn.seat].human) {
    if (table.isShared) await handOff(table, turn);
    opening = await table.ask(openingScreen, { match, turn, choices }, opening);
  }
  await table.advanceTo(takeTurn(match, { opening }));
}

/** A person flies their sortie, from wherever the save left it. */
export async function playSortie(table: Table, turn: Turn): Promise<void> {
  const { driver, flight } = table;
  if (table.isShared) await handOff(table, turn);
  const run = startSortie(table, turn);
  for (const frame of flight) run.step(frame);
  driver.run = run;
  if (!table.isShared) await countDown(table, turn, countdownOverlay);
  table.uncover();
  await driver.fly({
    bot: table.autopilot ? sortieFrames(run) : undefined,
    stepped(frame) {
      flight.push(frame);
      // What a reload could be used to take back is saved at once.
      const fateful = frame.commands.length > 0 || run.events(cargoMoved).count > 0 || run.held;
      if (fateful || flight.length % SAVE_TICKS === 0) void table.save();
    },
  });
  const { banked, cargo, roundsLeft } = run.state(sortieState);
  table.show(debriefOverlay, { match: table.match, turn, banked, cargo, final: roundsLeft === 0 });
  await Promise.all([land(table, run, flight), driver.wait(DEBRIEF_SECONDS)]);
}

/** An AI flies its sortie in a run that the driver never holds, so none of it can be drawn or heard. */
export async function simulateSortie(table: Table, turn: Turn): Promise<void> {
  const progress = createGauge(0);
  table.show(table.hasPicture ? aiOverlay : aiCover, { match: table.match, turn, progress });
  const shown = table.driver.wait(AI_SECONDS);
  const run = startSortie(table, turn);
  const nextFrame = sortieFrames(run);
  const frames: Frame[] = [];
  const fly = (): boolean => {
    if (frames.length === MAX_BLOCK_FRAMES) throw new FourshipError('An AI’s sortie did not end.');
    frames.push(nextFrame());
    run.step(frames[frames.length - 1]);
    return run.outcome === 'running' && !table.left;
  };
  await inSlices(fly, () => progress.set(run.time / run.state(sortieState).deadline));
  if (table.left) return;
  progress.set(1);
  await shown;
  await land(table, run, frames);
}
