import type { Host } from '@fourship/core/sim';
import { formatList, t } from '@fourship/kit/sim';
import { RowList, StorageAdvice, type ListRow } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nextTurn, type Match } from '../../sim/match/match.ts';
import { resumeMatch } from '../match/start.ts';
import { dateOf, exportMatch, listMatches, removeMatch, type StoredMatch } from '../saves/stored-matches.ts';
import { roundName, SeatName } from './parts.tsx';

function Summary({ id, match }: { id: string; match: Match }): JSX.Element {
  const turn = nextTurn(match);
  return (
    <>
      <p class="facts">
        {match.seats.map((_, seat) => (
          <SeatName key={seat} match={match} seat={seat} />
        ))}
      </p>
      <p class="facts muted">
        <span>{turn ? roundName(match, turn.round) : t('Finished')}</span>
        <span>{dateOf(id)}</span>
      </p>
    </>
  );
}

/** The matches that this browser has saved, with those that it cannot read. */
export function SavedMatches({ host, autopilot }: { host: Host; autopilot: boolean }): JSX.Element | null {
  const [matches, setMatches] = useState<readonly StoredMatch[]>([]);
  const refresh = (): Promise<void> => listMatches(host).then(setMatches);
  useEffect(() => void refresh(), [host]);

  function rowOf({ id, stored, save, problem }: StoredMatch): ListRow {
    const names = formatList(save?.match.seats.map(({ name }) => name) ?? []);
    const label = save ? t('{names}, {date}', { names, date: dateOf(id) }) : dateOf(id);
    const question = { title: t('Delete this match?'), detail: label, action: t('Delete') };
    return {
      key: id,
      label,
      content: save ? <Summary id={id} match={save.match} /> : <p class="error">{problem}</p>,
      actions: [
        ...(save ? [{ label: t('Resume'), run: () => resumeMatch(host, id, autopilot) }] : []),
        { label: t('Export'), run: () => exportMatch(host, id, stored) },
        { label: t('Delete'), kind: 'danger', question, run: () => removeMatch(host, id).then(refresh) },
      ],
    };
  }

  if (matches.length === 0) return null;
  return (
    <section class="hotseat-saves stack">
      <h2>{t('Saved matches')}</h2>
      <RowList host={host} rows={matches.map(rowOf)} />
      <StorageAdvice />
    </section>
  );
}
