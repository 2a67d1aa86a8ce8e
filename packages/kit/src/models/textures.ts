import { ImageUtils, type Texture, type TextureInfo } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { t } from '../sim/messages.ts';
import { quote } from './check-description.ts';

/** A ship is a few dozen pixels wide, so this much of a texture is plenty. */
const SIDE = 128;
/** A larger picture would take too much memory to decode. */
const LARGEST_SIDE = 8192;

/** A run of vertices whose colours are still to be multiplied by a texture. */
export interface TexturedSpan {
  readonly texture: Texture;
  readonly first: number;
  /** u and v for each vertex. */
  readonly coordinates: number[];
}

function sizeOf(image: Uint8Array): number[] | null {
  try {
    return ImageUtils.getSize(image, ImageUtils.getMimeType(image) ?? '');
  } catch {
    return null;
  }
}

const unreadable = (): string => t('A texture is in a format that cannot be read, so the model is shown without it.');

/** Why a texture cannot be used, if that can be told without decoding it. */
export function faultInTexture(texture: Texture): string | undefined {
  const [image, uri] = [texture.getImage(), texture.getURI()];
  if (!image && uri === '') return t('A texture is missing, so the model is shown without it.');
  if (!image)
    return t('The texture {file} is not in the file, so the model is shown without it.', { file: quote(uri) });
  const size = sizeOf(image);
  if (!size) return unreadable();
  if (Math.max(...size) <= LARGEST_SIDE) return undefined;
  return t('A texture is over {limit, number} pixels across, so the model is shown without it.', {
    limit: LARGEST_SIDE,
  });
}

/** Which attribute holds a texture's coordinates, and how they are moved. Quantizing tools rely on the move. */
export function mappingOf(info: TextureInfo | null | undefined): { semantic: string; map(uv: number[]): number[] } {
  const transform = info?.getExtension<Transform>('KHR_texture_transform');
  const [scale, offset] = [transform?.getScale() ?? [1, 1], transform?.getOffset() ?? [0, 0]];
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio(transform?.getRotation() ?? 0));
  return {
    semantic: `TEXCOORD_${transform?.getTexCoord() ?? info?.getTexCoord() ?? 0}`,
    map: ([u, v]) => [
      offset[0] + cos * u * scale[0] + sin * v * scale[1],
      offset[1] - sin * u * scale[0] + cos * v * scale[1],
    ],
  };
}

async function pixelsOf(texture: Texture): Promise<Uint8ClampedArray | undefined> {
  const bitmap = await createImageBitmap(new Blob([texture.getImage() ?? '']));
  const context = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d');
  context?.drawImage(bitmap, 0, 0, SIDE, SIDE);
  bitmap.close();
  return context?.getImageData(0, 0, SIDE, SIDE).data;
}

/** In a browser, multiplies each vertex's colour by its texture's. Gives a notice if a picture would not decode. */
export async function applyTextures(model: { colours: number[]; textured: TexturedSpan[] }): Promise<string[]> {
  const decoded = new Map<Texture, Uint8ClampedArray | undefined>();
  const wrap = (coordinate: number): number => Math.floor((coordinate - Math.floor(coordinate)) * SIDE) % SIDE || 0;
  for (const { texture, first, coordinates } of model.textured.splice(0)) {
    if (!decoded.has(texture)) decoded.set(texture, await pixelsOf(texture).catch(() => undefined));
    const pixels = decoded.get(texture);
    for (let vertex = 0; pixels && vertex < coordinates.length / 2; vertex++) {
      const texel = (wrap(coordinates[vertex * 2 + 1]) * SIDE + wrap(coordinates[vertex * 2])) * 4;
      for (let channel = 0; channel < 3; channel++) {
        model.colours[(first + vertex) * 4 + channel] *= pixels[texel + channel] / 255;
      }
    }
  }
  return [...decoded.values()].includes(undefined) ? [unreadable()] : [];
}
