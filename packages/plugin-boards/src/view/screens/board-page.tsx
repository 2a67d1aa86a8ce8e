import { MAX_PILOTS, type Host } from '@fourship/core/sim';
import { clock } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { askServer, notifyIfFails, useAnswer, whyLocked } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageSchema } from '../../shared/answers.ts';
import { boardPath } from '../../shared/board-path.ts';
import type { Board } from '../../shared/documents.ts';
import { MAX_PAGE_ROWS } from '../../shared/limits.ts';
import { flyBoard, isOpen } from '../fly-board.ts';
import type { Place } from '../open-screens.ts';
import { outboxOf } from '../outbox.ts';
import { NotEntered } from './not-entered.tsx';
import { Rows } from './rows.tsx';
import { Trouble } from './trouble.tsx';
import { crewOf, timeLeft, whichBoard } from './words.ts';

interface BoardPageProps {
  readonly host: Host;
  readonly board: Board;
  /** The boards of its kind, which one button goes round. */
  readonly others: readonly Board[];
  readonly pilots: number;
  readonly goTo: (place: Place) => void;
  readonly reopen: () => void;
}

const FIRST_ROWS = 10;

/** One board for one size of crew: the way to fly it, its top, and the rows near one's own. */
export function BoardPage({ host, board, others, pilots, goTo, reopen }: BoardPageProps): VNode {
  const { id, kind, sector, closesAt } = board;
  const [top, setTop] = useState(FIRST_ROWS);
  const [starting, setStarting] = useState(false);
  const accepted = [...outboxOf(host).deliveries.value.values()].filter(({ state }) => state === 'accepted').length;
  const path = `${boardPath(id)}/rows?pilots=${pilots}`;
  const answer = useAnswer(
    () => askServer(host, `${path}&top=${top}`, pageSchema, { owned: true }),
    `${path} ${accepted}`,
  );
  const { value: page, reload } = answer;
  const own = page && [...page.top, ...page.near].find(({ yours }) => yours);
  const locked = kind === 'all-time' && sector ? host.get(whyLocked)('sector', sector.id) : undefined;

  function fly(): void {
    if (starting) return;
    setStarting(true);
    notifyIfFails(host, () => flyBoard(host, board).finally(() => setStarting(false)));
  }

  const next = others[(others.indexOf(board) + 1) % others.length];
  const rows = { host, changed: reload, reopen };
  return (
    <div class="paged-body stack">
      <div class="board-bar">
        {others.length > 1 && (
          <button data-repeatable data-testid="board-which" onClick={() => goTo({ board: next.id, pilots })}>
            {whichBoard(board)}
          </button>
        )}
        <button data-repeatable onClick={() => goTo({ board: id, pilots: (pilots % MAX_PILOTS) + 1 })}>
          {crewOf(pilots)}
        </button>
        <p class="facts muted">
          {closesAt !== null && sector && <span>{t(sector.name)}</span>}
          {closesAt !== null && <span>{timeLeft(closesAt, host.get(clock).now())}</span>}
          {locked !== undefined && <span>{locked}</span>}
          {page && own && (
            <span class="board-place">
              {t('Your rank: {rank, number} of {total, number}', { rank: own.rank, total: page.total })}
            </span>
          )}
        </p>
        {isOpen(host, board) && locked === undefined && (
          <button class="primary" data-testid="fly-board" onClick={fly}>
            {t('Launch')}
          </button>
        )}
      </div>
      <NotEntered host={host} boards={[board]} goTo={goTo} />
      <Trouble of={answer} />
      {page?.total === 0 && <p>{t('Nobody is on this board yet.')}</p>}
      {page && page.top.length > 0 && <Rows {...rows} rows={page.top} />}
      {page && page.near.length > 0 && (
        <>
          <h2>{t('Near you')}</h2>
          <Rows {...rows} rows={page.near} />
        </>
      )}
      {page && page.total > top && top < MAX_PAGE_ROWS && (
        <button onClick={() => (setTop(MAX_PAGE_ROWS), reload())}>
          {t('Show the top {count}', { count: MAX_PAGE_ROWS })}
        </button>
      )}
    </div>
  );
}
