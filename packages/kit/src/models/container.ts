import { readJsonFile, sniffText } from '@fourship/core/sim';
import { t } from '../sim/messages.ts';
import { refusal } from '../sim/refusals.ts';
import { Damage } from './limits.ts';

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** A model's description, not yet checked, and the binary data that follows it in a `.glb`. */
export interface Container {
  readonly json: unknown;
  readonly binary: Uint8Array<ArrayBuffer>;
}

/** Opens a `.glb` or a `.gltf`, whatever its name says. */
export function openContainer(bytes: Uint8Array, name: string): Container {
  if (bytes.length === 0) throw refusal('empty-file', '{what} is empty.', { what: name });
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length >= HEADER_BYTES && view.getUint32(0, true) === MAGIC) return splitChunks(view, name);
  const json = /^[^\w"]*\{/.test(sniffText(bytes.subarray(0, 64))) ? readJsonFile(bytes, name) : undefined;
  const version = (json as { asset?: { version?: unknown } | null } | undefined)?.asset?.version;
  if (typeof version !== 'string') {
    throw refusal('other-format', '{name} is not a .glb file or a .gltf: export the model as glTF.', { name });
  }
  checkVersion(Number.parseInt(version), name);
  return { json, binary: new Uint8Array() };
}

function checkVersion(version: number, name: string): void {
  if (version !== 2)
    throw refusal('other-format', '{name} is glTF {version}, and a hull must be glTF 2.', { name, version });
}

/** glTF Transform's own splitting takes a file that is cut short for a whole one, and refuses padding with zeros. */
function splitChunks(view: DataView, name: string): Container {
  checkVersion(view.getUint32(4, true), name);
  const [length, found] = [view.getUint32(8, true), view.byteLength];
  if (length > found) throw new Damage(t('it is cut short, at {found} of {length} bytes', { found, length }));

  const chunks = new Map<number, Uint8Array>();
  for (let at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length;) {
    const [size, type] = [view.getUint32(at, true), view.getUint32(at + 4, true)];
    at += CHUNK_HEADER_BYTES + size;
    if (at > length) throw new Damage(t('a chunk runs past the end of the file'));
    if (!chunks.has(type)) chunks.set(type, new Uint8Array(view.buffer, view.byteOffset + at - size, size));
  }
  try {
    const text = new TextDecoder().decode(chunks.get(JSON_CHUNK)).replaceAll('\0', '');
    return { json: JSON.parse(text), binary: new Uint8Array(chunks.get(BINARY_CHUNK) ?? []) };
  } catch {
    throw new Damage(t('its description is not valid JSON'));
  }
}
