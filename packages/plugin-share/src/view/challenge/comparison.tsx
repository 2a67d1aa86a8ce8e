import { clockTime, type Run } from '@fourship/core/sim';
import { figures, formatNumber, t } from '@fourship/kit/sim';
import { useAnswer, type ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { challenges } from './challenges.ts';
import './comparison.css';
import { readSeedChallenge } from './seed-link.ts';
import { compareStandings, standingAt, standingOf, type Standing } from './standing.ts';

/** With the time and the heading's row, this is as much as a tile has room for. */
const MAX_FIGURES = 3;

function Comparison({ run, theirs, caveat }: { run: Run; theirs: Standing; caveat?: string }): JSX.Element {
  const mine = standingOf(run);
  const lead = compareStandings(mine, theirs);
  const shared = run.all(figures).filter(({ id }) => id in mine.figures && id in theirs.figures);
  const rows = [
    ...shared.slice(0, MAX_FIGURES).map(({ id, label }) => ({
      label: t(label),
      of: (side: Standing) => formatNumber(side.figures[id], { maximumFractionDigits: 1 }),
    })),
    { label: t('Time'), of: (side: Standing) => clockTime(side.time) },
  ];
  return (
    <section class="card comparison" data-testid="comparison" data-lead={Math.sign(lead)}>
      <h2>{lead > 0 ? t('You beat it') : lead < 0 ? t('Not beaten yet') : t('A dead heat')}</h2>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('Yours')}</th>
            <th scope="col">{t('Theirs')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, of }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{of(mine)}</td>
              <td>{of(theirs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {caveat !== undefined && <p class="muted">{caveat}</p>}
    </section>
  );
}

/** A challenge's result beside the one that it was to beat. */
export default function ComparisonTile({ run }: ResultsPanelProps): JSX.Element | null {
  const challenge = challenges.get(run);
  const { value: ending } = useAnswer(() => Promise.resolve(challenge?.theirs));
  if (ending) {
    const caveat = ending.verified ? undefined : t('Their replay differs from its recording.');
    return <Comparison run={run} theirs={standingAt(ending)} caveat={caveat} />;
  }
  if (challenge) {
    return (
      <section class="card" role="status">
        {t('Their run is being flown, to see how it ends…')}
      </section>
    );
  }
  const seeded = readSeedChallenge(new URLSearchParams(location.search));
  if (seeded?.seed !== run.setup.seed || seeded.scenario !== run.setup.scenario) return null;
  return <Comparison run={run} theirs={seeded.theirs} caveat={t('Theirs is from the link, and nothing proves it.')} />;
}
