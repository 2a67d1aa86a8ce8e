import { clockTime } from '@fourship/core/sim';
import { formatNumber, pilotName, t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import type { Row } from '../../shared/answers.ts';
import type { Gear, ShipBuild } from '../../shared/documents.ts';

/** What a row is called. */
export function nameOf({ name }: Row): string {
  return name ?? t('Name hidden');
}

function GearList({ gear }: { readonly gear: readonly Gear[] }): VNode[] {
  return gear.map(({ name, level }) => (
    <span key={name}>
      {t(name)}
      {level !== undefined && <i>{formatNumber(level)}</i>}
    </span>
  ));
}

function Build({
  build,
  alone,
  whole,
}: {
  readonly build: ShipBuild;
  readonly alone: boolean;
  readonly whole: boolean;
}): VNode {
  return (
    <p class={`board-build p${build.slot + 1}`}>
      {!alone && <span class="chip">{pilotName(build.slot)}</span>}
      <b>{t(build.hull)}</b>
      {whole && <b>{t('Level {count}', { count: build.level })}</b>}
      <GearList gear={whole ? [...build.weapons, ...build.others] : build.weapons} />
    </p>
  );
}

interface RowSummaryProps {
  readonly row: Row;
  /** Every pilot's whole build. Otherwise only a lone pilot's weapons. */
  readonly opened: boolean;
  /** Which board it is on, where that is not plain. */
  readonly about?: readonly string[];
}

/** A row's place, name, score and marks, over its builds. */
export function RowSummary({ row, opened, about = [] }: RowSummaryProps): VNode {
  const alone = row.builds.length === 1;
  const time = clockTime(row.time);
  return (
    <div class="board-row" data-yours={row.yours || undefined}>
      <span class="board-rank">{formatNumber(row.rank)}</span>
      <div>
        <p class="board-who">
          <strong>{formatNumber(row.score)}</strong>
          <bdi class={row.name === null ? 'muted' : undefined}>{nameOf(row)}</bdi>
          {row.yours && <span class="chip">{t('You')}</span>}
          {row.bots && <span class="board-mark">{t('Bots')}</span>}
          {row.room && <span class="board-mark">{t('Timed in a room')}</span>}
          <span class="muted">{row.won ? t('Won at {time}', { time }) : t('Lost at {time}', { time })}</span>
        </p>
        {about.length > 0 && (
          <p class="facts muted">
            {about.map((fact) => (
              <span key={fact}>{fact}</span>
            ))}
          </p>
        )}
        {(alone || opened) &&
          row.builds.map((build) => <Build key={build.slot} build={build} alone={alone} whole={opened} />)}
      </div>
    </div>
  );
}
