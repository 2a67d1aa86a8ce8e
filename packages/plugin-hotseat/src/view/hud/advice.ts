import { ticksIn, type Run } from '@fourship/core/sim';
import { briefing } from '../../sim/briefing.ts';
import { ambushes, DEEDS, ledger, sortieState } from '../../sim/state.ts';
import { describeHandicap } from '../handicap.ts';

/** For each line of news. They take turns, as on a phone several would cover the ship. */
const NEWS_TICKS = ticksIn(3.5);
const ALARM_TICKS = ticksIn(3);
const HURRY_TICKS = ticksIn(10);

/** Keeps a name in another script from reordering the words around it. */
const isolate = (name: string): string => `\u2068${name}\u2069`;

function opening(run: Run): string[] {
  const { round, news, trailing } = run.get(briefing);
  const { multiplier } = run.state(sortieState);
  const handicap = describeHandicap(run.tuned);
  return [
    round === 1 && 'Fly through gold caches to take them',
    round === 1 && 'Bank your cargo at a beacon',
    multiplier > 1 && `Final round: caches count ×${multiplier}`,
    news.beaten > 0 && `Rivals were first to ${news.beaten} of your cargo`,
    news.plunder > 0 && `Your ambush banked ${news.plunder} for you`,
    trailing && handicap !== '' && `Last place: you get ${handicap}`,
  ].filter((line) => line !== false);
}

function alarms(run: Run): string[] {
  const { names, ambushes: armed } = run.get(briefing);
  const { count, deed, time, subject } = run.state(ledger);
  const lines: string[] = [];
  for (let row = count - 1; row >= 0 && run.time - time[row] < ALARM_TICKS; row--) {
    if (DEEDS[deed[row]] === 'down') lines.push('Down! Some cargo is lost, but you fly on');
    if (DEEDS[deed[row]] === 'ambushed')
      lines.push(`Ambushed by ${isolate(names[armed[subject[row]].owner] ?? 'a rival')}!`);
  }
  const { spotted } = run.state(ambushes);
  armed.forEach(({ owner, hiddenAt }, row) => {
    const justSeen =
      spotted[row] && owner !== run.get(briefing).seat && hiddenAt >= 0 && run.time - hiddenAt < ALARM_TICKS;
    if (justSeen) lines.push(`You saw ${isolate(names[owner] ?? 'a rival')} hide an ambush`);
  });
  return lines;
}

/** What a pilot should be told now. It follows from the run's state alone, so it survives a reload or a seek. */
export function adviceFor(run: Run): string[] {
  const { deadline, cargo, roundsLeft } = run.state(sortieState);
  const hurry = cargo > 0 && roundsLeft === 0 && deadline - run.time < HURRY_TICKS;
  return [
    ...new Set([
      ...alarms(run),
      ...opening(run).filter((_, line) => line === Math.floor(run.time / NEWS_TICKS)),
      ...(hurry ? ['Bank now: cargo aboard counts for nothing'] : []),
    ]),
  ];
}
