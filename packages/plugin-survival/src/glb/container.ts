import { FourshipError } from '@fourship/core/sim';
import { checkModelSize, damaged } from './limits.ts';

const MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;

/** Splits a `.glb` into its description, not yet checked, and its binary data. */
export function openContainer(bytes: Uint8Array, name: string): { json: unknown; binary: Uint8Array<ArrayBuffer> } {
  checkModelSize(bytes.length, name);
  if (bytes.length === 0) throw new FourshipError(`${name} is empty.`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < HEADER_BYTES || view.getUint32(0, true) !== MAGIC) {
    throw new FourshipError(`${name} is not a .glb file: export the model as "glTF Binary".`);
  }
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new FourshipError(`${name} is glTF ${version}, and a hull must be glTF 2.`);
  if (length > bytes.length) throw damaged(name, `it is cut short, at ${bytes.length} of ${length} bytes`);

  const chunks = new Map<number, Uint8Array>();
  for (let at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= length;) {
    const [size, type] = [view.getUint32(at, true), view.getUint32(at + 4, true)];
    at += CHUNK_HEADER_BYTES + size;
    if (at > length) throw damaged(name, 'a chunk runs past the end of the file');
    if (!chunks.has(type)) chunks.set(type, bytes.subarray(at - size, at));
  }
  try {
    // Some exporters pad the description with zeros, where the format asks for spaces.
    const text = new TextDecoder().decode(chunks.get(JSON_CHUNK)).replaceAll('\0', '');
    return { json: JSON.parse(text), binary: new Uint8Array(chunks.get(BINARY_CHUNK) ?? []) };
  } catch {
    throw damaged(name, 'its description is not valid JSON');
  }
}
