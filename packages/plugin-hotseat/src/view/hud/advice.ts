import { ticksIn, type Run } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { briefing } from '../../sim/briefing.ts';
import { ambushes, DEEDS, ledger, sortieState } from '../../sim/state.ts';
import { describeHandicap } from '../handicap.ts';

/** For each line of news. They take turns, as on a phone several would cover the ship. */
const NEWS_TICKS = ticksIn(3.5);
const ALARM_TICKS = ticksIn(3);
const HURRY_TICKS = ticksIn(10);

/** Keeps a name in another script from reordering the words around it. */
const isolate = (name: string | undefined): string => `\u2068${name ?? t('a rival')}\u2069`;

function opening(run: Run): string[] {
  const { round, news, trailing } = run.get(briefing);
  const { multiplier } = run.state(sortieState);
  return [
    round === 1 && t('Fly through caches to take them'),
    round === 1 && t('Bank your cargo at a beacon'),
    multiplier > 1 && t('Final round: caches count ×{multiplier}', { multiplier }),
    news.beaten > 0 && t('Rivals were first to {beaten, number} of your cargo', news),
    news.plunder > 0 && t('Your ambush banked {plunder, number} for you', news),
    trailing && describeHandicap(run.tuned),
  ].filter((line) => typeof line === 'string');
}

function alarms(run: Run): string[] {
  const { names, ambushes: armed } = run.get(briefing);
  const { count, deed, time, subject } = run.state(ledger);
  const lines: string[] = [];
  for (let row = count - 1; row >= 0 && run.time - time[row] < ALARM_TICKS; row--) {
    if (DEEDS[deed[row]] === 'down') lines.push(t('Down! Some cargo is lost, but you fly on'));
    if (DEEDS[deed[row]] === 'ambushed')
      lines.push(t('Ambushed by {name}!', { name: isolate(names[armed[subject[row]].owner]) }));
  }
  const { spotted } = run.state(ambushes);
  armed.forEach(({ owner, hiddenAt }, row) => {
    const justSeen =
      spotted[row] && owner !== run.get(briefing).seat && hiddenAt >= 0 && run.time - hiddenAt < ALARM_TICKS;
    if (justSeen) lines.push(t('You saw {name} hide an ambush', { name: isolate(names[owner]) }));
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
      ...(hurry ? [t('Bank now: cargo aboard counts for nothing')] : []),
    ]),
  ];
}
