import type { Host } from '@fourship/core/sim';
import { formatNumber, t } from '@fourship/kit/sim';
import { RowList, type ListRow } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { rowsSchema, type Row } from '../../shared/answers.ts';
import type { Board } from '../../shared/documents.ts';
import { describeDelivery } from '../deliver.ts';
import type { Unsent } from '../documents.ts';
import { outboxOf } from '../outbox.ts';
import { ask } from '../server.ts';
import { Rows } from './rows.tsx';
import { Trouble } from './trouble.tsx';
import { useAnswer } from './use-answer.ts';
import { crewOf, nameBoard } from './words.ts';

interface OwnPageProps {
  readonly host: Host;
  readonly boards: readonly Board[];
  readonly reopen: () => void;
}

/** This browser's rows on every board, under the runs that it has yet to send. */
export function OwnPage({ host, boards, reopen }: OwnPageProps): VNode {
  const outbox = outboxOf(host);
  const deliveries = outbox.deliveries.value;
  const ended = `${[...deliveries.values()].filter(({ state }) => state === 'accepted' || state === 'refused').length}`;
  const unsent = useAnswer(() => outbox.list(), ended);
  const own = useAnswer(() => ask(host, 'board-rows', rowsSchema, { owned: true }), ended);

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
        { label: t('Delete'), question, run: () => outbox.remove(key).finally(unsent.reload) },
      ],
    };
  }

  const waiting = [...(unsent.value ?? [])];
  return (
    <div class="paged-body stack">
      {waiting.length > 0 && <RowList host={host} rows={waiting.map(unsentRow)} rowTestId="unsent-row" />}
      <Trouble of={own} />
      {own.value?.length === 0 && <p>{t('You have no rows yet. Fly a board, and enter the run from its results.')}</p>}
      {own.value && own.value.length > 0 && (
        <Rows host={host} rows={own.value} about={about} changed={own.reload} reopen={reopen} />
      )}
    </div>
  );
}
