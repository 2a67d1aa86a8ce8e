import type { Host } from '@fourship/core/sim';
import { refusal, t } from '@fourship/kit/sim';
import { askServer, askServerForBytes } from '@fourship/kit/view';
import { replayService } from '@fourship/plugin-replay/contract';
import * as z from 'zod/mini';
import type { Row } from '../shared/answers.ts';
import { rememberName } from './enter-run.ts';

const rowPath = ({ id }: Pick<Row, 'id'>): string => `board-rows/${encodeURIComponent(id)}`;

/** Opens a row's replay in the viewer, where it can be taken over at any second. */
export async function watchRow(host: Host, row: Pick<Row, 'id'>, afterwards: () => void): Promise<void> {
  const replays = host.get(replayService);
  if (!replays) throw refusal('no-viewer', 'This copy of the game cannot play replays.');
  const file = await askServerForBytes(host, `${rowPath(row)}/replay`, { waitMs: 60_000 });
  await replays.watch(file, { what: t('This replay'), afterwards });
}

/** Gives one of this browser's rows another name. */
export async function renameRow(host: Host, row: Pick<Row, 'id'>, name: string): Promise<void> {
  await askServer(host, `${rowPath(row)}/rename`, z.unknown(), { method: 'POST', body: { name }, owned: true });
  await rememberName(host, name);
}

/** Takes one of this browser's rows off its board, with its replay. */
export async function deleteRow(host: Host, row: Pick<Row, 'id'>): Promise<void> {
  await askServer(host, `${rowPath(row)}/delete`, z.unknown(), { method: 'POST', owned: true });
}
