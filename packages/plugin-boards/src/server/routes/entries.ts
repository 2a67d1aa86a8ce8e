import { clientAddress, sendProblem } from '@fourship/core/server';
import { clamp, type Host } from '@fourship/core/sim';
import { hashRoomSecret, ownerOf, requireRole } from '@fourship/kit/server';
import { limitRequests, readUpload } from '@fourship/kit/server/http';
import { roleRefusal, type Operator } from '@fourship/kit/sim';
import type { Express, Request, RequestHandler, Response } from 'express';
import { MAX_FILE_BYTES } from '../../shared/limits.ts';
import { refused } from '../../shared/reasons.ts';
import { takesEntries } from '../../shared/takes-entries.ts';
import type { Checker } from '../checker.ts';
import type { CurrentBoards } from '../current-boards.ts';
import { readName } from '../names.ts';
import type { Stores } from '../store/index.ts';
import { readCrewKeys } from '../store/room-runs.ts';
import { partOf, sendRefusal, textOf } from './requests.ts';

/** From one address. */
const ENTRIES_A_MINUTE = 30;

/** Taking a run into the queue, and saying how it stands. Nothing here opens a replay. */
export function addEntryRoutes(
  host: Host,
  app: Express,
  stores: Stores,
  current: CurrentBoards,
  checker: Checker,
): void {
  const { store, bans, queue } = stores;
  const problem = host.get(sendProblem);
  const limit = limitRequests(host, ENTRIES_A_MINUTE, 'entries');
  const requireViewer = host.get(requireRole)('viewer');
  const knowOperator: RequestHandler = (request, response, next) => {
    const hasToken =
      request.get('Fourship-Token') !== undefined || /^Bearer /i.test(request.get('Authorization') ?? '');
    return hasToken ? requireViewer(request, response, next) : next();
  };

  /** When half of what waits should be done, so that those who are turned away do not fight over one place. */
  async function sayWhenToComeBack(response: Response): Promise<void> {
    const seconds = clamp(Math.ceil((checker.secondsEach * (await queue.count())) / 2), 1, 600);
    sendRefusal(host, response.set('Retry-After', `${seconds}`), 503, refused('queue-full', { seconds }));
  }

  async function enter(request: Request, response: Response, run: Buffer | string): Promise<void> {
    const owner = ownerOf(request);
    const board = await current.find(partOf(request, 'board'));
    if (!takesEntries(board, Date.now())) throw refused('board-closed');
    if (await bans.has('owner', owner)) throw refused('barred');
    const name = await readName(host, bans, textOf(request, 'name'));
    const { operator } = response.locals as { operator?: Operator };
    const fromOperator = operator !== undefined && roleRefusal(operator, 'editor') === undefined;
    const ticket = await queue.add({
      board: board.id,
      owner,
      name,
      run,
      fromOperator,
      address: host.get(clientAddress)(request),
    });
    if (ticket === undefined) return sayWhenToComeBack(response);
    response.status(202).json({ ticket });
    // The checker's own timer meets the same fault, and logs it.
    checker.wake().catch(() => undefined);
  }

  app.post('/api/boards/:board/entries', limit, knowOperator, readUpload(host, MAX_FILE_BYTES), (request, response) =>
    enter(request, response, request.body as Buffer),
  );
  app.post('/api/boards/:board/room-runs/:run', limit, knowOperator, async (request, response) => {
    const run = partOf(request, 'run');
    const crewKeys = await readCrewKeys(store.db, run);
    if (crewKeys === undefined) throw refused('room-run-lost');
    if (crewKeys === null)
      return problem(response.set('Retry-After', '2'), 409, 'That run has not ended yet.', { code: 'room-run-going' });
    // The run's id proves nothing: spectators have it, and so does its replay.
    const key = (request.body as { key?: unknown } | undefined)?.key;
    if (typeof key !== 'string' || !crewKeys.includes(hashRoomSecret(key))) throw refused('not-crew');
    return enter(request, response, run);
  });
  app.get('/api/board-tickets/:ticket', async (request, response) => {
    const progress = await queue.progressOf(partOf(request, 'ticket'));
    if (progress) response.json(progress);
    else problem(response, 404, 'There is no such ticket: enter the run again.', { code: 'no-ticket' });
  });
}
