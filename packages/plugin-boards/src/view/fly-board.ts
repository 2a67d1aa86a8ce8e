import { build, createRun, isFourshipError, isSwitchedOn, type Host, type Setup } from '@fourship/core/sim';
import { clock, couch, shell, storage } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { askServer, gameSpeed, liveValues } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { boardPath } from '../shared/board-path.ts';
import { boardDocument, type Board, type PinnedBoard } from '../shared/documents.ts';
import { SETUP_PREFIX } from './keys.ts';
import { readKept } from './read-kept.ts';

/** A run does not wait longer than this for its server. */
const WAIT_MS = 4000;

/** A day's board takes the place of the day before's. */
const keyOf = ({ id, kind }: Board): string => SETUP_PREFIX + (kind === 'all-time' ? id : kind);

/** Whether a board is still being flown. */
export function isOpen(host: Host, { closesAt }: Board): boolean {
  return closesAt === null || host.get(clock).now() < Date.parse(closesAt);
}

/** The open boards whose setups this browser has. */
export async function keptBoards(host: Host): Promise<PinnedBoard[]> {
  const kept = await readKept(host, SETUP_PREFIX, boardDocument);
  return [...kept.values()].filter(({ board }) => isOpen(host, board));
}

/** A board's setup, from the server or else from this browser. `name` is an id, or `daily`. */
async function loadSetup(host: Host, name: string): Promise<Setup> {
  try {
    const answer = await askServer(host, boardPath(name), z.unknown(), { waitMs: WAIT_MS });
    const pinned = boardDocument.read(answer, t('The server’s answer'));
    await host.get(storage).write(keyOf(pinned.board), boardDocument.write(pinned));
    return pinned.setup;
  } catch (error) {
    const kept = (await keptBoards(host)).find(({ board }) => board.id === name || board.kind === name);
    if (kept) return kept.setup;
    throw error;
  }
}

function sayTheRules(host: Host): void {
  const isSlow = host.get(gameSpeed)() < 1;
  host
    .get(shell)
    .notify(
      isSlow
        ? t('A run at a slower game speed stays off the boards.')
        : t('On a board, everybody flies the same ship.'),
    );
}

/** Starts a board's run for the crew. */
export async function flyBoard(host: Host, { id }: Board): Promise<void> {
  const setup = await loadSetup(host, id);
  if (!(await host.get(shell).mayLeave())) return;
  host.get(couch).start({ setup, scenario: setup.scenario });
  sayTheRules(host);
}

/** The daily board's setup, unless it cannot be had or this build cannot fly it. */
export async function pinnedDaily(host: Host): Promise<Setup | undefined> {
  if (!isSwitchedOn(liveValues(host).values, 'plugin', 'boards')) return undefined;
  try {
    const setup = await loadSetup(host, 'daily');
    createRun(host.get(build).sim, setup);
    sayTheRules(host);
    return setup;
  } catch (error) {
    if (!isFourshipError(error)) throw error;
    if (error.code !== 'no-server')
      host.get(shell).notify(t('The daily board is out of reach, so this run cannot be entered.'));
    return undefined;
  }
}
