import { clamp, MAX_PILOTS, type Host } from '@fourship/core/sim';
import { controls, type ScreenProps } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { askServer, PagedPanel, useAnswer } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { boardsSchema } from '../../shared/answers.ts';
import type { Board } from '../../shared/documents.ts';
import { KIND_NAMES, KINDS } from '../../shared/kinds.ts';
import { keptBoards } from '../fly-board.ts';
import type { BoardsParams, Place } from '../open-screens.ts';
import { BoardPage } from './board-page.tsx';
import './boards.css';
import { OwnPage } from './own-page.tsx';
import { Trouble } from './trouble.tsx';

const PAGES = [...KINDS.map((kind) => ({ kind, name: KIND_NAMES[kind] })), { kind: 'yours', name: msg('Yours') }];

/** Offline, those that this browser can still fly. */
async function listBoards(host: Host): Promise<Board[]> {
  try {
    return await askServer(host, 'boards', boardsSchema);
  } catch (error) {
    const kept = await keptBoards(host);
    if (kept.length === 0) throw error;
    return kept.map(({ board }) => board);
  }
}

/** The Boards screen. */
export default function BoardsScreen({ host, params, close }: ScreenProps<BoardsParams>): VNode {
  const [place, setPlace] = useState<Place>(params);
  const list = useAnswer(() => listBoards(host));
  const boards = list.value ?? [];
  const pilots = place.pilots ?? clamp(host.get(controls).players.length, 1, MAX_PILOTS);
  const named = boards.find(({ id }) => id === place.board);
  const wanted = place.yours ? 'yours' : (named?.kind ?? place.board);
  const page = PAGES.find(({ kind }) => kind === wanted) ?? PAGES[0];
  const others = boards.filter(({ kind }) => kind === page.kind);
  const board = named ?? others.at(0);
  const reopen = (): void => params.reopen({ ...place, pilots });

  function body(): VNode {
    if (place.yours) return <OwnPage host={host} boards={boards} goTo={setPlace} reopen={reopen} />;
    if (board)
      return <BoardPage host={host} board={board} others={others} pilots={pilots} goTo={setPlace} reopen={reopen} />;
    return (
      <div class="paged-body stack">
        <Trouble of={list} />
        {list.value && <p>{t('No such board can be flown now.')}</p>}
      </div>
    );
  }

  return (
    <PagedPanel
      class="boards"
      title={t('Boards')}
      label={t('Boards')}
      pages={PAGES}
      page={page}
      turnTo={({ kind }) => setPlace(kind === 'yours' ? { pilots, yours: true } : { pilots, board: kind })}
      aside={null}
      about={t(
        'The server flew every run again to score it. That cannot show that a person made the inputs, or at what speed.',
      )}
      close={close}
    >
      {body()}
    </PagedPanel>
  );
}
