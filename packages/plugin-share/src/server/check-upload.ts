import type { Host } from '@fourship/core/sim';
import { refusal, t } from '@fourship/kit/sim';
import { checkReplayFile } from '@fourship/plugin-replay/contract';
import { readUploaded, type Upload } from '../shared/upload.ts';

const JPEG_START = [0xff, 0xd8, 0xff];

/** Reads a request's body, and refuses what is plainly no replay or no picture. Nothing is unpacked or flown. */
export function checkUpload(host: Host, body: Uint8Array): Upload {
  const checkReplay = host.get(checkReplayFile);
  if (!checkReplay) throw refusal('no-links', 'This game’s server does not keep links.');
  const upload = readUploaded(body);
  const { replay, picture } = upload.files;
  checkReplay(replay, t('This replay'));
  if (picture.length > 0 && JPEG_START.some((byte, at) => picture[at] !== byte))
    throw refusal('other-format', 'A link’s picture must be a JPEG.');
  return upload;
}
