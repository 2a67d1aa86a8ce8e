import { parse } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** The extension for meshes that Draco has compressed. */
export const DRACO = 'KHR_draco_mesh_compression';
/** The extension for data that meshopt has compressed. */
export const MESHOPT = 'EXT_meshopt_compression';
/** Khronos's later name for it. The decoder reads both. */
const KHRONOS_MESHOPT = 'KHR_meshopt_compression';

const whole = z.int().check(z.gte(0));
const listOf = <T extends z.ZodMiniType>(item: T): z.ZodMiniDefault<z.ZodMiniArray<T>> =>
  z._default(z.array(item), () => []);
// Written out, because glTF Transform 4.5.1 gives a sparse accessor's own offset to indices and values that have none.
const byteOffset = z._default(whole, 0);
const bytesInBuffer = { buffer: whole, byteOffset, byteLength: whole };
const meshopt = z.optional(z.looseObject({ ...bytesInBuffer, count: whole, byteStride: whole }));
const extensionNames = listOf(
  z.pipe(
    z.string(),
    z.transform((name) => (name === KHRONOS_MESHOPT ? MESHOPT : name)),
  ),
);

const bufferView = z.looseObject({
  ...bytesInBuffer,
  byteStride: z.optional(whole),
  extensions: z.optional(z.object({ [MESHOPT]: meshopt, [KHRONOS_MESHOPT]: meshopt })),
});

const accessor = z.looseObject({
  bufferView: z.optional(whole),
  byteOffset,
  componentType: whole,
  count: whole,
  type: z.enum(['SCALAR', 'VEC2', 'VEC3', 'VEC4', 'MAT2', 'MAT3', 'MAT4']),
  sparse: z.optional(
    z.object({
      count: whole,
      indices: z.object({ bufferView: whole, byteOffset, componentType: whole }),
      values: z.object({ bufferView: whole, byteOffset }),
    }),
  ),
});

const primitive = z.looseObject({
  attributes: z.record(z.string(), whole),
  indices: z.optional(whole),
  extensions: z.optional(z.object({ [DRACO]: z.optional(z.looseObject({ bufferView: whole })) })),
});

const texture = z.looseObject({
  source: z.optional(whole),
  extensions: z.optional(z.record(z.string(), z.looseObject({ source: z.optional(whole) }))),
});

const schema = z.looseObject({
  asset: z.object({ version: z.literal('2.0') }),
  extensionsUsed: extensionNames,
  extensionsRequired: extensionNames,
  buffers: listOf(z.looseObject({ uri: z.optional(z.string()), byteLength: whole })),
  bufferViews: listOf(bufferView),
  accessors: listOf(accessor),
  images: listOf(z.looseObject({ uri: z.optional(z.string()), bufferView: z.optional(whole) })),
  textures: listOf(texture),
  meshes: listOf(z.looseObject({ primitives: z.array(primitive) })),
  nodes: listOf(z.looseObject({ children: listOf(whole), mesh: z.optional(whole), skin: z.optional(whole) })),
  skins: listOf(z.looseObject({ joints: z.array(whole).check(z.minLength(1)) })),
});

/** A glTF file's JSON, with types for the parts that are checked before it is read. */
export type Description = z.infer<typeof schema>;

/** Checks the JSON's shape, and mends what glTF Transform would stumble on in an ordinary file. */
export function readDescription(json: unknown, name: string): Description {
  const description = parse(schema, json, name);
  for (const { extensions } of description.bufferViews) {
    if (extensions) extensions[MESHOPT] ??= extensions[KHRONOS_MESHOPT];
  }
  // A texture in a format of its own names its picture in an extension. Whether that can be read is found out later.
  const blank = description.images.push({}) - 1;
  for (const texture of description.textures) {
    const sources = [texture, ...Object.values(texture.extensions ?? {})].map(({ source }) => source ?? blank);
    texture.source = sources.find((source) => source < blank) ?? blank;
    delete texture.extensions;
  }
  if (!description.textures.some(({ source }) => source === blank)) description.images.pop();
  for (const image of description.images) image.uri ??= image.bufferView === undefined ? '' : undefined;
  return description;
}
