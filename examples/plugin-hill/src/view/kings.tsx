import { cssColour, PILOT_COLOURS, shell } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import type { ResultsPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { HILLS_TO_WIN, reigns, score } from '../sim/hold-hill.ts';

/** Crowns the pilot who stood on the hills longest, and lists everybody's time. */
export default function Kings({ host, run }: ResultsPanelProps): VNode {
  const { driver } = host.get(shell);
  const ranks = run.pilots.present
    .map(({ slot }) => ({ slot, name: pilotName(slot, driver?.nameOf?.(slot)), ...run.state(reigns)[slot] }))
    .sort((a, b) => b.seconds - a.seconds);
  return (
    <section data-testid="kings">
      <h2>{ranks.at(0)?.seconds ? t('{name} is king of the hill', ranks[0]) : t('Nobody reached the hill')}</h2>
      <p>{t('{taken} of {hills} hills taken', { taken: run.state(score).taken, hills: HILLS_TO_WIN })}</p>
      {ranks.map((rank) => (
        <p key={rank.slot} style={{ color: cssColour(PILOT_COLOURS[rank.slot]) }}>
          {t('{name}: {seconds, number, integer} s on the hill', rank)}
        </p>
      ))}
    </section>
  );
}
