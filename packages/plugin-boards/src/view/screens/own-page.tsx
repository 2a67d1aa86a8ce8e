import type { Host } from '@fourship/core/sim';
import { formatNumber, t } from '@fourship/kit/sim';
import { askServer, RowList, useAnswer, type ListRow } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { rowsSchema, type Row } from '../../shared/answers.ts';
import type { Board } from '../../shared/documents.ts';
import { describeDelivery, hasEnded } from '../deliver.ts';
import type { Unsent } from '../documents.ts';
import type { Place } from '../open-screens.ts';
import { outboxOf } from '../outbox.ts';
import { NotEntered } from './not-entered.tsx';
import { Rows } from './rows.tsx';
import { Trouble } from './trouble.tsx';
import { crewOf, nameBoard } from './words.ts';

interface OwnPageProps {
  readonly host: Host;
  readonly boards: readonly Board[];
  readonly goTo: (place: Place) => void;
  readonly reopen: () => void;
}

/** This browser's rows on every board, under the runs that it has yet to send or enter. */
export function OwnPage({ host, boards, goTo, reopen }: OwnPageProps): VNode {
  const outbox = outboxOf(host);
  const deliveries = outbox.deliveries.value;
  const ended = `${[...deliveries.values()].filter(hasEnded).length}`;
  const unsent = useAnswer(() => outbox.list(), `${ended} ${deliveries.size}`);
  const own = useAnswer(() => askServer(host, 'board-rows', rowsSchema, { owned: true }), ended);

  function about({ board, pilots }: Row): string[] {
    return [...boards.filter(({ id }) => id === board).map(nameBoard), crewOf(pilots)];
  }

  function unsentRow([key, { name, score }]: [string, Unsent]): ListRow {
    const label = t('{label}: {value}', { label: name, value: formatNumber(score) });
    const question = { title: t('Delete this entry before it is sent?'), detail: label, action: t('Delete') };
    return {
      key,
      label,
      content: (
        <>
          <p>{label}</p>
          <p class="muted">{describeDelivery(deliveries.get(key))}</p>
        </>
      ),
      actions: [
        { label: t('Send'), run: () => outbox.send() },
        { label: t('Delete'), question, run: () => outbox.remove(key) },
      ],
    };
  }

  const waiting = [...(unsent.value ?? [])];
  return (
    <div class="paged-body stack">
      {waiting.length > 0 && <RowList host={host} rows={waiting.map(unsentRow)} rowTestId="unsent-row" />}
      <NotEntered host={host} boards={boards} goTo={goTo} />
      <Trouble of={own} />
      {own.value?.length === 0 && <p>{t('You have no rows yet. Fly a board, and enter the run from its results.')}</p>}
      {own.value && own.value.length > 0 && (
        <Rows host={host} rows={own.value} about={about} changed={own.reload} reopen={reopen} />
      )}
    </div>
  );
}
