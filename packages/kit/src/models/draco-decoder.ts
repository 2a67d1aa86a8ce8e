// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- Each package that imports this file needs them.
/// <reference path="./draco3dgltf.d.ts" />
import { BufferUtils } from '@gltf-transform/core';
// In the script itself, so that the page, the command and tests all find it the same way.
import wasm from 'draco3dgltf/draco_decoder_gltf.wasm?url&inline';
import createDecoderModule from 'draco3dgltf/draco_decoder_gltf_nodejs.js';
import { checkUnpacked } from './limits.ts';

/** The module's memory section as it is published, ending in its maximum: 32,768 pages, or 2 GB. */
const MEMORY_SECTION = [0x05, 0x07, 0x01, 0x01, 0x82, 0x02, 0x80, 0x80, 0x02];
/** 4,096 pages, or 256 MB, in as many bytes. */
const LOWER_MAXIMUM = [0x80, 0xa0, 0x00];

/** The decoder has no option for its memory, and Draco data may hold far more than the model's description admits. */
function withLessMemory(binary: Uint8Array): Uint8Array {
  const start = binary.findIndex((_, at) => MEMORY_SECTION.every((byte, offset) => binary[at + offset] === byte));
  if (start < 0) throw new Error('This release of draco3dgltf declares its memory differently.');
  binary.set(LOWER_MAXIMUM, start + MEMORY_SECTION.length - LOWER_MAXIMUM.length);
  return binary;
}

/** A Draco decoder for one model, which stops once that has unpacked to too much. */
export default async function createDecoder(name: string): Promise<{ _malloc: (bytes: number) => number }> {
  const wasmBinary = withLessMemory(BufferUtils.createBufferFromDataURI(wasm));
  const decoder = await createDecoderModule({ wasmBinary, printErr: () => undefined });
  // glTF Transform asks for room for each array that it then copies out.
  const allocate = decoder._malloc;
  let unpacked = 0;
  decoder._malloc = (bytes) => {
    checkUnpacked((unpacked += bytes), name);
    return allocate(bytes);
  };
  return decoder;
}
