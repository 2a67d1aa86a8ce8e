import { allowAnyOrigin } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import { ownerOf } from '@fourship/kit/server';
import { limitRequests } from '@fourship/kit/server/http';
import { downloadName, OWNER_HEADER } from '@fourship/kit/sim';
import type { Express, RequestHandler } from 'express';
import type { Page } from '../../shared/answers.ts';
import { boardDocument } from '../../shared/documents.ts';
import { MAX_PAGE_ROWS } from '../../shared/limits.ts';
import { refused } from '../../shared/reasons.ts';
import type { CurrentBoards } from '../current-boards.ts';
import { readName } from '../names.ts';
import { loadReplayFiles } from '../replay-files.ts';
import type { Stores } from '../store/index.ts';
import { findRow, readReplay, removeRow, renameRow } from '../store/rows.ts';
import { readOwnRows, readPage } from '../store/standings.ts';
import { numberOf, partOf, pilotsOf } from './requests.ts';

/** From one address. Waiting for a verdict takes 60 of them. */
const REQUESTS_A_MINUTE = 600;

const neverStale: RequestHandler = (_request, response, next) => {
  response.set('Cache-Control', 'no-store');
  next();
};

/** What anybody may read, and what an owner may do to their rows. Other origins have only GET and POST. */
export function addStandingRoutes(host: Host, app: Express, stores: Stores, current: CurrentBoards): void {
  const { store, boards, bans } = stores;
  const limit = limitRequests(host, REQUESTS_A_MINUTE, 'requests');
  app.use(['/api/boards', '/api/board-rows', '/api/board-tickets'], host.get(allowAnyOrigin), neverStale, limit);

  app.get('/api/boards', async (_request, response) => {
    response.json(await current.list());
  });
  app.get('/api/boards/:board', async (request, response) => {
    const { id } = await current.find(partOf(request, 'board'));
    const stored = await boards.read(id);
    if (!stored) throw refused('no-board', { board: id });
    response.json(boardDocument.write(stored.pinned));
  });
  app.get('/api/boards/:board/rows', async (request, response) => {
    const board = await current.find(partOf(request, 'board'));
    const owner = request.get(OWNER_HEADER) === undefined ? undefined : ownerOf(request);
    const length = numberOf(request, 'top', 1, MAX_PAGE_ROWS, 10);
    const page = await readPage(store.db, { board: board.id, pilots: pilotsOf(request) }, length, owner);
    response.json({ board, ...page } satisfies Page);
  });

  app.get('/api/board-rows', async (request, response) => {
    response.json(await readOwnRows(store.db, ownerOf(request)));
  });
  app.get('/api/board-rows/:row/replay', async (request, response) => {
    const id = partOf(request, 'row');
    const file = await readReplay(store.db, id);
    const { extension } = await loadReplayFiles(host);
    response.attachment(downloadName(`board-${id}${extension}`)).end(file);
  });
  app.post('/api/board-rows/:row/rename', async (request, response) => {
    const owner = ownerOf(request);
    const name = await readName(host, bans, (request.body as { name?: unknown } | undefined)?.name);
    await renameRow(store.db, partOf(request, 'row'), owner, name);
    response.json({ name });
  });
  app.post('/api/board-rows/:row/delete', async (request, response) => {
    const wanted = { id: partOf(request, 'row'), owner: ownerOf(request) };
    await store.exclusively(async (db) => {
      const row = await findRow(db, wanted);
      if (!row) throw refused('no-row');
      await removeRow(db, row);
    });
    response.json({ deleted: wanted.id });
  });
}
