import { build, createRun, encodeFrames, MAX_BLOCK_FRAMES, type Frame, type Run } from '@fourship/core/sim';
import { refusal, signal } from '@fourship/kit/sim';
import { secretRunCounters } from '@fourship/kit/view';
import { provisionalAccounts, settledAccounts } from '../../sim/match/accounts.ts';
import { takeTurn, type Turn } from '../../sim/match/match.ts';
import { botOpening, openingChoices } from '../../sim/match/opening.ts';
import { reportOf, sortieSetup } from '../../sim/match/sortie.ts';
import { historyOf } from '../../sim/match/standings.ts';
import { sortieFrames } from '../../sim/navigator.ts';
import { cargoMoved, sortieState } from '../../sim/state.ts';
import {
  aiCover,
  aiOverlay,
  countdownCover,
  countdownOverlay,
  debriefOverlay,
  handoffCover,
  settlementCover,
} from '../screens/interludes.tsx';
import { openingScreen } from '../screens/opening.tsx';
import { inSlices } from './in-slices.ts';
import type { MatchSession } from './match-session.ts';

const COUNTDOWN_SECONDS = 3;
const ACCOUNTS_SECONDS = 7;
/** Long enough to read who is flying. */
const AI_SECONDS = 0.9;
const SAVE_TICKS = 30;

async function countDown(session: MatchSession, turn: Turn, screen: typeof countdownCover): Promise<void> {
  const count = signal(COUNTDOWN_SECONDS);
  session.show(screen, { match: session.match, turn, count });
  await session.driver.wait(COUNTDOWN_SECONDS, (left) => (count.value = Math.ceil(left)));
}

/** The hand-off, if there is anyone to hand over from, and then what rivals changed of this seat's last debrief. */
async function receiveDevice(session: MatchSession, turn: Turn): Promise<void> {
  const { match, isShared } = session;
  if (isShared) await session.ask(handoffCover, { match, turn }, undefined);
  const accounts = settledAccounts(historyOf(match, Math.max(0, turn.round - 1)).slice(-2), turn.seat);
  if (session.flight.length === 0 && accounts.beaten + accounts.plunder > 0) {
    await session.ask(settlementCover, { match, turn, accounts }, undefined, ACCOUNTS_SECONDS);
  }
  if (isShared) await countDown(session, turn, countdownCover);
}

function startSortie({ host, match }: MatchSession, turn: Turn): Run {
  return createRun(host.get(build).sim, sortieSetup(match, turn));
}

/** A sortie is counted where it is flown, once it is saved, so neither a reload nor an import counts it again. */
async function land(session: MatchSession, run: Run, frames: readonly Frame[]): Promise<void> {
  const { host, match, flown, autopilot } = session;
  await session.advanceTo(takeTurn(match, { report: reportOf(run) }), [...flown, encodeFrames(frames)]);
  const byHand = !autopilot && run.pilots.present.some(({ bot }) => !bot);
  for (const count of host.all(secretRunCounters)) count(host, run, byHand, frames);
}

/** A seat chooses its hull, its weapon and its drop zone. */
export async function playOpening(session: MatchSession, turn: Turn): Promise<void> {
  const { match } = session;
  const choices = openingChoices(match, turn.seat);
  let opening = botOpening(match, turn.seat);
  if (match.seats[turn.seat].human) {
    await receiveDevice(session, turn);
    opening = await session.ask(openingScreen, { match, turn, choices }, opening);
  }
  await session.advanceTo(takeTurn(match, { opening }));
}

/** A person flies their sortie, from wherever the save left it. */
export async function playSortie(session: MatchSession, turn: Turn): Promise<void> {
  const { driver, flight } = session;
  await receiveDevice(session, turn);
  const run = startSortie(session, turn);
  for (const frame of flight) run.step(frame);
  driver.run = run;
  if (!session.isShared) await countDown(session, turn, countdownOverlay);
  session.uncover();
  await driver.fly({
    bot: session.autopilot ? sortieFrames(run) : undefined,
    stepped(frame) {
      flight.push(frame);
      // What a reload could be used to take back is saved at once.
      const fateful = frame.commands.length > 0 || run.events(cargoMoved).count > 0 || run.held;
      if (fateful || flight.length % SAVE_TICKS === 0) void session.save();
    },
  });
  const { match } = session;
  const accounts = provisionalAccounts(match, turn, reportOf(run));
  await Promise.all([
    session.ask(debriefOverlay, { match, turn, accounts }, undefined, ACCOUNTS_SECONDS),
    land(session, run, flight),
  ]);
}

/** An AI flies its sortie in a run that the driver never holds, so none of it can be drawn or heard. */
export async function simulateSortie(session: MatchSession, turn: Turn): Promise<void> {
  const progress = signal(0);
  session.show(session.hasPicture ? aiOverlay : aiCover, { match: session.match, turn, progress });
  const shown = session.driver.wait(AI_SECONDS);
  const run = startSortie(session, turn);
  const nextFrame = sortieFrames(run);
  const frames: Frame[] = [];
  const fly = (): boolean => {
    if (frames.length === MAX_BLOCK_FRAMES) throw refusal('endless-sortie', 'An AI’s sortie did not end.');
    frames.push(nextFrame());
    run.step(frames[frames.length - 1]);
    return run.outcome === 'running' && !session.left;
  };
  await inSlices(fly, () => (progress.value = run.time / run.state(sortieState).deadline));
  if (session.left) return;
  progress.value = 1;
  await shown;
  await land(session, run, frames);
}
