import { GLB_BUFFER, Logger, WebIO, type Document, type GLTF } from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRTextureTransform,
} from '@gltf-transform/extensions';
import { refusal } from '../sim/refusals.ts';
import { checkDescription } from './check-description.ts';
import { openContainer } from './container.ts';
import { DRACO, MESHOPT, readDescription } from './description.ts';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureAVIF,
  EXTTextureWebP,
  KHRDracoMeshCompression,
  KHRTextureTransform,
];

// The service worker knows these chunks by their names, and leaves them to be fetched when a model needs one.
const DECODERS = [
  { extension: DRACO, key: 'draco3d.decoder', load: () => import('./draco-decoder.ts') },
  { extension: MESHOPT, key: 'meshopt.decoder', load: () => import('./meshopt-decoder.ts') },
];

async function decodersFor(extensions: readonly string[], name: string): Promise<Record<string, object>> {
  const decoders: Record<string, object> = {};
  try {
    for (const { extension, key, load } of DECODERS) {
      if (extensions.includes(extension)) decoders[key] = await (await load()).default(name);
    }
  } catch {
    throw refusal('no-decoder', '{name} is compressed, and its decoder could not be loaded: reload and try again.', {
      name,
    });
  }
  return decoders;
}

/** Checks a file, and has glTF Transform read it. Nothing that the file names is fetched. */
export async function openDocument(bytes: Uint8Array, name: string): Promise<Document> {
  const { json, binary } = openContainer(bytes, name);
  const description = readDescription(json, name);
  checkDescription(description, binary.length, name);
  const extensionsUsed = [...description.extensionsUsed, ...description.extensionsRequired];
  return new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies(await decodersFor(extensionsUsed, name))
    .readJSON({
      json: { ...(description as GLTF.IGLTF), extensionsUsed, extensionsRequired: [] },
      resources: { [GLB_BUFFER]: binary },
    });
}
