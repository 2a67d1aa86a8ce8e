import { t } from '../sim/messages.ts';
import { refusal } from '../sim/refusals.ts';
import { DRACO, MESHOPT, type Description } from './description.ts';
import { checkTriangles, checkUnpacked, Damage } from './limits.ts';

const MAX_NODES = 10_000;
const MAX_DEPTH = 256;
const COMPONENT_BYTES: Partial<Record<number, number>> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

/** Those that are read, and those without which a model still has its whole shape. */
const READABLE_EXTENSION = new RegExp(
  `^(${DRACO}|${MESHOPT}|EXT_mesh_gpu_instancing|KHR_mesh_quantization|[A-Z]+_(texture|materials|lights)_\\w+)$`,
);

/** Quotes a name from a file, which may be of any length. */
export const quote = (text: string): string => JSON.stringify(text.slice(0, 80));

/** Refuses what the glTF reader would misread without a word, run out of memory on, or never finish reading. */
export function checkDescription(description: Description, binaryBytes: number, name: string): void {
  const lacking = description.extensionsRequired.find((extension) => !READABLE_EXTENSION.test(extension));
  if (lacking !== undefined) {
    const values = { name, extension: quote(lacking) };
    throw refusal(
      'unknown-extension',
      '{name} needs the extension {extension}, which the game lacks: export it without.',
      values,
    );
  }
  checkViews(description, binaryBytes, name);
  checkAccessors(description);
  checkLinks(description);
  checkTree(description, name);
  checkCompressedTriangles(description, name);
  checkUnpacked(unpackedBytes(description), name);
}

function checkViews({ buffers, bufferViews }: Description, binaryBytes: number, name: string): void {
  bufferViews.forEach((view, index) => {
    // A compressed view's own buffer is only a stand-in.
    const packed = view.extensions?.[MESHOPT];
    const { buffer, byteOffset, byteLength } = packed ?? view;
    const uri = buffers.at(buffer)?.uri;
    if (uri?.startsWith('data:') === false) {
      const values = { name, file: quote(uri) };
      throw refusal('outside-file', '{name} refers to the outside file {file}: export it as one .glb.', values);
    }
    const size = uri === undefined ? binaryBytes : (uri.length - uri.indexOf(',')) * 0.75;
    const isShort = byteOffset + byteLength > size || (packed && packed.count * packed.byteStride < view.byteLength);
    if (buffer >= buffers.length || isShort) throw new Damage(t('buffer view {index} has no data', { index }));
  });
}

function elementBytes({ componentType, type }: Description['accessors'][number]): number {
  return (COMPONENT_BYTES[componentType] ?? NaN) * COMPONENTS[type];
}

function checkAccessors({ bufferViews, accessors }: Description): void {
  const fits = (at: { bufferView?: number; byteOffset: number }, count: number, bytes: number): boolean => {
    if (at.bufferView === undefined) return bytes > 0;
    const view = bufferViews.at(at.bufferView);
    return !!view && at.byteOffset + (view.byteStride ?? bytes) * (count - 1) + bytes <= view.byteLength;
  };
  accessors.forEach((accessor, index) => {
    const { count, sparse } = accessor;
    const bytes = elementBytes(accessor);
    const sparseFits =
      !sparse ||
      (sparse.count <= count &&
        fits(sparse.values, sparse.count, bytes) &&
        fits(sparse.indices, sparse.count, COMPONENT_BYTES[sparse.indices.componentType] ?? NaN));
    if (fits(accessor, count, bytes) && sparseFits) return;
    throw new Damage(t('accessor {index} reaches past its data', { index }));
  });
}

function checkLinks({ accessors, meshes, nodes, skins }: Description): void {
  const check = (kind: string, count: number, links: readonly (number | undefined)[]): void => {
    const index = links.find((link) => link !== undefined && link >= count);
    if (index !== undefined) throw new Damage(t('it refers to {kind} {index}, which is not there', { kind, index }));
  };
  for (const { attributes, indices } of meshes.flatMap(({ primitives }) => primitives)) {
    check('accessor', accessors.length, [indices, ...Object.values(attributes)]);
  }
  for (const { joints } of skins) check('node', nodes.length, joints);
  for (const { children, mesh, skin } of nodes) {
    check('node', nodes.length, children);
    check('mesh', meshes.length, [mesh]);
    check('skin', skins.length, [skin]);
  }
}

function checkTree({ nodes }: Description, name: string): void {
  if (nodes.length > MAX_NODES) {
    const values = { name, found: nodes.length, limit: MAX_NODES };
    throw refusal(
      'too-large',
      '{name} has {found, number} nodes, and a hull may have {limit, number} at most.',
      values,
    );
  }
  const parents = new Map(nodes.flatMap(({ children }, parent) => children.map((child) => [child, parent])));
  for (const start of parents.keys()) {
    let depth = 0;
    for (let node = parents.get(start); node !== undefined; node = parents.get(node)) {
      if (++depth > MAX_DEPTH)
        throw new Damage(t('its nodes form a loop, or nest over {limit} deep', { limit: MAX_DEPTH }));
    }
  }
}

/** A scan of millions of triangles fits in a small Draco file, and is refused without the wait to decode it. */
function checkCompressedTriangles({ meshes, accessors }: Description, name: string): void {
  const corners = meshes
    .flatMap(({ primitives }) => primitives)
    .map(({ indices, extensions }) => (extensions?.[DRACO] && indices !== undefined ? accessors[indices].count : 0));
  checkTriangles(Math.floor(corners.reduce((sum, count) => sum + count, 0) / 3), name);
}

/** The reader makes a copy for each accessor, picture and compressed view, even where they share their bytes. */
function unpackedBytes({ accessors, images, bufferViews }: Description): number {
  return [
    ...accessors.map((accessor) => accessor.count * elementBytes(accessor)),
    ...images.map(({ bufferView }) => bufferViews.at(bufferView ?? Infinity)?.byteLength ?? 0),
    ...bufferViews.flatMap(({ extensions }) => extensions?.[MESHOPT] ?? []).map((view) => view.count * view.byteStride),
  ].reduce((sum, bytes) => sum + bytes, 0);
}
