import { FourshipError, parse } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { damaged } from './limits.ts';

/** What accessors may unpack to. Without a limit, a few bytes of sparse accessor could ask for gigabytes. */
const MAX_UNPACKED_BYTES = 256 * 1024 * 1024;
const MAX_NODES = 10_000;
const MAX_DEPTH = 256;
const COMPONENT_BYTES: Partial<Record<number, number>> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

/** These change nothing that a hull shows, or nothing that reading needs to know of. */
const HARMLESS_EXTENSION = /^KHR_(mesh_quantization|lights_punctual|texture_transform|materials_\w+)$/;

const whole = z.int().check(z.gte(0));
const listOf = <T extends z.ZodMiniType>(item: T): z.ZodMiniOptional<z.ZodMiniArray<T>> => z.optional(z.array(item));
const span = { bufferView: whole, byteOffset: z.optional(whole) };

const descriptionSchema = z.object({
  asset: z.object({ version: z.literal('2.0') }),
  extensionsRequired: listOf(z.string()),
  buffers: listOf(z.object({ uri: z.optional(z.string()), byteLength: whole })),
  images: listOf(z.object({ uri: z.optional(z.string()) })),
  bufferViews: listOf(
    z.object({ buffer: whole, byteOffset: z.optional(whole), byteLength: whole, byteStride: z.optional(whole) }),
  ),
  accessors: listOf(
    z.object({
      ...span,
      bufferView: z.optional(whole),
      componentType: whole,
      count: whole,
      type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
      sparse: z.optional(
        z.object({ count: whole, indices: z.object({ ...span, componentType: whole }), values: z.object(span) }),
      ),
    }),
  ),
  meshes: listOf(
    z.object({
      primitives: z.array(z.object({ attributes: z.record(z.string(), whole), indices: z.optional(whole) })),
    }),
  ),
  nodes: listOf(z.object({ children: listOf(whole), mesh: z.optional(whole), skin: z.optional(whole) })),
  skins: listOf(z.object({ joints: z.array(whole).check(z.minLength(1)) })),
});

type Description = z.infer<typeof descriptionSchema>;

/** Refuses what the glTF reader would fetch, misread without a word, or never finish reading. */
export function checkDescription(json: unknown, binaryBytes: number, name: string): void {
  const description = parse(descriptionSchema, json, name);
  const lacking = description.extensionsRequired?.find((extension) => !HARMLESS_EXTENSION.test(extension));
  if (lacking !== undefined) {
    throw new FourshipError(`${name} needs the extension ${quote(lacking)}, which Fourship lacks: export it without.`);
  }
  for (const { uri } of [...(description.buffers ?? []), ...(description.images ?? [])]) {
    if (uri === undefined || uri.startsWith('data:')) continue;
    throw new FourshipError(`${name} refers to the outside file ${quote(uri)}: export it with everything embedded.`);
  }
  checkData(description, binaryBytes, name);
  checkLinks(description, name);
  checkTree(description, name);
}

const quote = (text: string): string => JSON.stringify(text.slice(0, 80));

function checkData(
  { buffers = [], bufferViews = [], accessors = [] }: Description,
  binary: number,
  name: string,
): void {
  const sizes = buffers.map(({ uri }) => (uri === undefined ? binary : (uri.length - uri.indexOf(',')) * 0.75));
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, index) => {
    if (byteOffset + byteLength > (sizes.at(buffer) ?? -1)) throw damaged(name, `buffer view ${index} has no data`);
  });
  const fits = (at: { bufferView?: number; byteOffset?: number }, count: number, bytes: number): boolean => {
    if (at.bufferView === undefined) return bytes > 0;
    const view = bufferViews.at(at.bufferView);
    return !!view && (at.byteOffset ?? 0) + (view.byteStride ?? bytes) * (count - 1) + bytes <= view.byteLength;
  };
  let unpacked = 0;
  accessors.forEach((accessor, index) => {
    const { count, sparse } = accessor;
    const bytes = (COMPONENT_BYTES[accessor.componentType] ?? NaN) * COMPONENTS[accessor.type];
    const sparseFits =
      !sparse ||
      (fits(sparse.values, sparse.count, bytes) &&
        fits(sparse.indices, sparse.count, COMPONENT_BYTES[sparse.indices.componentType] ?? NaN));
    if (!fits(accessor, count, bytes) || !sparseFits) throw damaged(name, `accessor ${index} reaches past its data`);
    unpacked += count * bytes;
  });
  if (unpacked > MAX_UNPACKED_BYTES) throw new FourshipError(`${name} unpacks to over 256 MB, too much for a hull.`);
}

function checkLinks({ accessors = [], meshes = [], nodes = [], skins = [] }: Description, name: string): void {
  const check = (kind: string, count: number, links: readonly (number | undefined)[]): void => {
    const broken = links.find((link) => link !== undefined && link >= count);
    if (broken !== undefined) throw damaged(name, `it refers to ${kind} ${broken}, which is not there`);
  };
  for (const { attributes, indices } of meshes.flatMap(({ primitives }) => primitives)) {
    check('accessor', accessors.length, [indices, ...Object.values(attributes)]);
  }
  for (const { joints } of skins) check('node', nodes.length, joints);
  for (const { children = [], mesh, skin } of nodes) {
    check('node', nodes.length, children);
    check('mesh', meshes.length, [mesh]);
    check('skin', skins.length, [skin]);
  }
}

function checkTree({ nodes = [] }: Description, name: string): void {
  if (nodes.length > MAX_NODES) {
    throw new FourshipError(`${name} has ${nodes.length} nodes, and a hull may have ${MAX_NODES} at most.`);
  }
  const parents = new Map(nodes.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])));
  for (const start of parents.keys()) {
    let depth = 0;
    for (let node = parents.get(start); node !== undefined; node = parents.get(node)) {
      if (++depth > MAX_DEPTH) throw damaged(name, `its nodes form a loop, or nest over ${MAX_DEPTH} deep`);
    }
  }
}
