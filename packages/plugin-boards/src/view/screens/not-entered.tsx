import type { Host } from '@fourship/core/sim';
import { clock, shell, storage } from '@fourship/core/view';
import { formatMoment, t } from '@fourship/kit/sim';
import { defineScreen, RowList, useAnswer, type ListRow } from '@fourship/kit/view';
import type { VNode } from 'preact';
import type { Board } from '../../shared/documents.ts';
import { takesEntries } from '../../shared/takes-entries.ts';
import type { Finished } from '../documents.ts';
import { isSameRun, listFinished } from '../finished-runs.ts';
import type { Place } from '../open-screens.ts';
import { outboxOf } from '../outbox.ts';
import EntryScreen from './entry-screen.tsx';
import { crewOf, nameBoard } from './words.ts';

interface NotEnteredProps {
  readonly host: Host;
  /** Only these boards' runs are offered. */
  readonly boards: readonly Board[];
  readonly goTo: (place: Place) => void;
}

const entryScreen = defineScreen('board-entry', 'menu', EntryScreen);

/** The runs that were left on their results without being entered, and still can be. */
export function NotEntered({ host, boards, goTo }: NotEnteredProps): VNode | null {
  const outbox = outboxOf(host);
  async function list(): Promise<[string, Finished][]> {
    const unsent = [...(await outbox.list()).values()];
    return [...(await listFinished(host))].filter(([, run]) => !unsent.some((entry) => isSameRun(entry, run)));
  }
  const { value = [], reload } = useAnswer(
    list,
    [...outbox.deliveries.value.values()].map(({ state }) => state).join(),
  );

  function rowOf([key, run]: [string, Finished]): ListRow | [] {
    const board = boards.find(({ id }) => id === run.board);
    if (!board || !takesEntries(board, host.get(clock).now())) return [];
    const label = t('Not entered yet: {score, number}', { score: run.score });
    const question = { title: t('Delete this entry before it is sent?'), detail: label, action: t('Delete') };
    const enter = (): unknown => host.get(shell).open(entryScreen, { run, showBoard: goTo });
    return {
      key,
      label,
      content: (
        <>
          <p>{label}</p>
          <p class="facts muted">
            {[nameBoard(board), crewOf(run.pilots), formatMoment(run.endedAt)].map((fact) => (
              <span key={fact}>{fact}</span>
            ))}
          </p>
        </>
      ),
      actions: [
        { label: t('Enter on the board'), run: enter },
        { label: t('Delete'), question, run: () => host.get(storage).remove(key).finally(reload) },
      ],
    };
  }

  const rows = value.flatMap(rowOf);
  return rows.length > 0 ? <RowList host={host} rows={rows} rowTestId="finished-row" /> : null;
}
