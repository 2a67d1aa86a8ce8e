import { clockTime, ticksIn } from '@fourship/core/sim';
import { formatMoment, formatNumber, msg, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { careerOf, type PastRun } from '../../shared/career.ts';
import { nameOf, thingsOf } from '../../shared/content.ts';
import { RECORDS } from '../../shared/keep-career.ts';
import { HOME_SECTOR, winKey } from '../../shared/ladder.ts';
import { Picture, type PageProps } from './parts.tsx';
import { describeRecord } from './record-words.ts';
import { Sections } from './sections.tsx';

const OUTCOMES: Readonly<Record<PastRun['outcome'], string>> = {
  won: msg('Won'),
  lost: msg('Lost'),
  running: msg('Left'),
};

function Card({
  title,
  lines,
  picture,
  won,
}: {
  title: string;
  lines: readonly string[];
  picture?: JSX.Element;
  won?: boolean;
}): JSX.Element {
  return (
    <button class="career-card" data-reached={won}>
      {picture}
      <span class="career-words">
        <b>{title}</b>{' '}
        <span class="career-numbers">
          {lines.map((words, at) => (
            <span key={at}>{words} </span>
          ))}
        </span>
      </span>
    </button>
  );
}

function History({ host, content, profile }: PageProps): JSX.Element {
  const { history } = careerOf(profile);
  if (history.length === 0) return <p class="muted">{t('Your runs will be listed here.')}</p>;
  return (
    <div class="career-cards" data-testid="history">
      {history.map((run) => {
        const hull = content.things.get(`hull:${run.hull}`);
        const title = [
          t(OUTCOMES[run.outcome]),
          nameOf(content, run.mode, 'mode'),
          run.sector !== undefined &&
            content.things.has(`sector:${run.sector}`) &&
            nameOf(content, run.sector, 'sector'),
        ];
        const lines = [
          ...RECORDS.map((figure) => describeRecord(figure, run[figure])),
          nameOf(content, run.hull, 'hull'),
          ...(run.heat > 0 ? [t('Heat {heat}', { heat: run.heat })] : []),
          ...(run.crew > 1 ? [t('{count} pilots', { count: run.crew })] : []),
          formatMoment(run.at * 60_000),
        ];
        const picture = hull && <Picture host={host} thing={hull} />;
        return (
          <Card
            key={run.id}
            title={title.filter(Boolean).join(' · ')}
            lines={lines}
            picture={picture}
            won={run.outcome === 'won'}
          />
        );
      })}
    </div>
  );
}

function Bests({ content, profile }: PageProps): JSX.Element {
  const { bests, totals } = careerOf(profile);
  const overall = [
    t('{count, plural, one {# run} other {# runs}}', { count: profile.runs }),
    t('{count, plural, one {# win} other {# wins}}', { count: profile.wins }),
    t('{time} flown', { time: clockTime(ticksIn(totals.seconds ?? 0)) }),
    describeRecord('kills', totals.kills ?? 0),
    t('{count, plural, one {# boss} other {# bosses}}', { count: totals.bosses ?? 0 }),
  ];
  return (
    <div class="career-cards">
      <Card title={t('In all')} lines={overall} />
      {thingsOf(content, 'mode')
        .filter(({ row }) => bests[`${row.id}/seconds`] !== undefined)
        .map(({ ref, row }) => (
          <Card
            key={ref}
            title={t(row.name)}
            lines={RECORDS.map((figure) => describeRecord(figure, bests[`${row.id}/${figure}`] ?? 0))}
          />
        ))}
    </div>
  );
}

/** Each hull's best score, and the highest heat that it has won in each sector. */
function Hulls({ host, content, profile }: PageProps): JSX.Element {
  const { heats, bests } = careerOf(profile);
  const named = thingsOf(content, 'sector').map(({ row }) => row);
  const sectors = named.length > 0 ? named : [{ id: HOME_SECTOR, name: msg('Mission') }];
  return (
    <div class="career-cards" data-testid="hull-records">
      {thingsOf(content, 'hull').map((hull) => {
        const score = bests[`hull/${hull.row.id}`];
        const wins = sectors.flatMap(({ id, name }) => {
          const heat = heats[winKey(id, hull.row.id)];
          if (heat === undefined) return [];
          return heat > 0
            ? t('{sector}: won at heat {heat}', { sector: t(name), heat })
            : t('{sector}: won', { sector: t(name) });
        });
        const lines = [
          ...(score ? [t('Best score {score}', { score: formatNumber(score) })] : []),
          ...(wins.length > 0 ? wins : [t('No win yet')]),
        ];
        return (
          <Card
            key={hull.ref}
            title={t(hull.row.name)}
            lines={lines}
            picture={<Picture host={host} thing={hull} />}
            won={wins.length > 0}
          />
        );
      })}
    </div>
  );
}

/** The latest runs, the best of each mode, and the ladder. */
export function RecordsPage(page: PageProps): JSX.Element {
  const sections = [
    { name: t('History'), show: () => <History {...page} /> },
    { name: t('Bests'), show: () => <Bests {...page} /> },
    { name: t('Hulls and heat'), show: () => <Hulls {...page} /> },
  ];
  return <Sections label={t('Kinds of record')} sections={sections} />;
}
