import { ByteWriter } from '@fourship/core/sim';
import { Inflate } from 'fflate';
import { formatBytes } from '../messages.ts';
import { refusal } from '../refusals.ts';

const STEP_BYTES = 1024;
/** Twice DEFLATE's largest stored block. fflate keeps what follows a stream's end, and copies it all on each step. */
const MAX_IDLE_BYTES = 131_072;

/** Inflates a little at a time, so that a small file cannot fill the memory. Throws `too-large` or `damaged`. */
export function inflateAtMost(packed: Uint8Array, maxBytes: number, what: string): Uint8Array {
  const output = new ByteWriter();
  let length = 0;
  let idle = 0;
  const inflate = new Inflate((piece) => {
    length += piece.length;
    if (length <= maxBytes) output.bytes(piece);
    idle = piece.length > 0 ? 0 : idle + STEP_BYTES;
    if (idle > MAX_IDLE_BYTES) throw new RangeError('Nothing more unpacks.');
  });
  try {
    for (let at = 0; at < packed.length && length <= maxBytes; at += STEP_BYTES) {
      inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
  } catch {
    throw refusal('damaged', '{what} is damaged: it does not unpack.', { what });
  }
  if (length <= maxBytes) return output.finish();
  throw refusal('too-large', '{what} unpacks to more than its limit of {limit}.', {
    what,
    limit: formatBytes(maxBytes),
  });
}
