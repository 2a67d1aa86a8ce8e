import type { BakedModel, TexturedSpan } from '../../glb/bake.ts';

/** A ship is a few dozen pixels wide, so this much of a texture is plenty. */
const SIDE = 128;
const LARGEST_SIDE = 8192;

async function pixelsOf({ texture }: TexturedSpan): Promise<Uint8ClampedArray | undefined> {
  const image = texture.getImage();
  if (!image || Math.max(...(texture.getSize() ?? [Infinity])) > LARGEST_SIDE) return undefined;
  const bitmap = await createImageBitmap(new Blob([image]));
  const context = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE }).getContext('2d');
  context?.drawImage(bitmap, 0, 0, SIDE, SIDE);
  bitmap.close();
  return context?.getImageData(0, 0, SIDE, SIDE).data;
}

/** Multiplies each vertex's colour by its texture's, then lifts the whole so that a black model is still seen. */
export async function paint({ colours, textured }: BakedModel): Promise<void> {
  const decoded = new Map<TexturedSpan['texture'], Uint8ClampedArray | undefined>();
  const wrap = (coordinate: number): number => Math.floor((coordinate - Math.floor(coordinate)) * SIDE) % SIDE || 0;
  for (const span of textured) {
    // A picture that will not decode leaves the model its plain colours.
    if (!decoded.has(span.texture)) decoded.set(span.texture, await pixelsOf(span).catch(() => undefined));
    const pixels = decoded.get(span.texture);
    for (let vertex = 0; pixels && vertex < span.coordinates.length / 2; vertex++) {
      const texel = (wrap(span.coordinates[vertex * 2 + 1]) * SIDE + wrap(span.coordinates[vertex * 2])) * 4;
      for (let channel = 0; channel < 3; channel++) {
        colours[(span.first + vertex) * 4 + channel] *= pixels[texel + channel] / 255;
      }
    }
  }
  const brightest = colours.reduce((most, value, at) => (at % 4 < 3 ? Math.max(most, value) : most), 0);
  colours.forEach((value, at) => (colours[at] = brightest > 0 ? 0.4 + (0.6 * value) / brightest : 1));
}
