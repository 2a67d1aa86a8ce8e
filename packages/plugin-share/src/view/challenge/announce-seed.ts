import { clockTime, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { readSeedChallenge } from './seed-link.ts';

/** Says what the page's address gives the player to beat. */
export default function announceSeed(host: Host): void {
  const game = host.get(shell);
  const theirs = readSeedChallenge(new URLSearchParams(location.search))?.theirs;
  if (!theirs) return game.notify(t('This link has lost the result to beat, so there is nothing to compare with.'));
  const { figures, time } = theirs;
  game.notify(
    'score' in figures
      ? t('The score to beat is {score, number}.', { score: figures.score })
      : t('The time to beat is {time}.', { time: clockTime(time) }),
  );
}
