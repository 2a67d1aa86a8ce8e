import { logger, requireToken } from '@fourship/core/server';
import { FourshipError, type Host } from '@fourship/core/sim';
import { operatorOf, requireRole } from '@fourship/kit/server';
import type { Express, Request } from 'express';
import type { Ban, Moderation } from '../../shared/moderation.ts';
import { refused } from '../../shared/reasons.ts';
import type { CurrentBoards } from '../current-boards.ts';
import { nameKey } from '../store/bans.ts';
import type { Stores } from '../store/index.ts';
import { searchRows } from '../store/moderated-rows.ts';
import { removeBoard, storedBytes } from '../store/prune.ts';
import { numberOf, partOf, pilotsOf, textOf } from './requests.ts';

const ROOT = '/api/board-moderation';

/** In the query, since a name may be `..`, which no path can hold. */
function bannedIn(request: Request, kind: Ban['kind']): string {
  const text = textOf(request, kind) ?? '';
  const value = kind === 'name' ? nameKey(text) : text;
  if (value.length > 0 && value.length <= 512) return value;
  throw new FourshipError(`This needs ?${kind}= in its address, with from 1 to 512 characters.`);
}

/** The console's routes. PUT hides or bars, and DELETE undoes that. */
export function addModerationRoutes(host: Host, app: Express, stores: Stores, current: CurrentBoards): void {
  const { store, bans, queue, settings } = stores;
  const log = host.get(logger);
  app.use(ROOT, host.get(requireToken));

  app.get(ROOT, async (request, response) => {
    const [name, board, page] = [textOf(request, 'name'), textOf(request, 'board'), numberOf(request, 'page', 0, 2000)];
    response.json({
      ...(await searchRows(store.db, { name, board, page, pilots: pilotsOf(request) })),
      bans: await bans.list(),
      waiting: await queue.count(),
      bytes: await storedBytes(store.db),
      maxBytes: settings.maxBytes,
    } satisfies Moderation);
  });

  for (const method of ['put', 'delete'] as const) {
    const on = method === 'put';
    app[method](`${ROOT}/hidden-rows/:row`, async (request, response) => {
      const row = partOf(request, 'row');
      if (!(await bans.hideRow(row, on))) throw refused('no-row');
      log.info({ row, by: operatorOf(response).name }, on ? 'hid a row' : 'showed a row');
      response.json({ hidden: on });
    });
    for (const [path, kind] of Object.entries({ 'hidden-names': 'name', 'barred-owners': 'owner' } as const)) {
      app[method](`${ROOT}/${path}`, async (request, response) => {
        await bans.set({ kind, value: bannedIn(request, kind), by: operatorOf(response).name }, on);
        response.json({ hidden: on });
      });
    }
  }

  app.delete(`${ROOT}/boards/:board`, host.get(requireRole)('admin'), async (request, response) => {
    const { id } = await current.find(partOf(request, 'board'));
    await removeBoard(store, id);
    await current.refresh();
    log.info({ board: id, by: operatorOf(response).name }, 'removed a board');
    response.json({ deleted: id });
  });
}
