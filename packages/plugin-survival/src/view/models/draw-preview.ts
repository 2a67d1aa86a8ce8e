import { BRAND } from '@fourship/core/sim';
import { cssColour } from '@fourship/core/view';
import { coordinateOf } from '@fourship/kit/models';
import type { ModelSource } from './choice.ts';
import { loadModel } from './load-model.ts';

/** Draws a model from above, as it flies up the screen, and gives its notices. */
export async function drawPreview(canvas: HTMLCanvasElement, source: ModelSource): Promise<readonly string[]> {
  const { baked, notices } = await loadModel(source);
  const context = canvas.getContext('2d');
  if (!context) return notices;
  const cornerAt = (index: number): number[] =>
    [0, 1, 2].map((axis) => coordinateOf(baked, baked.matrices, 0, baked.indices[index], axis));
  const triangles = Array.from({ length: baked.indices.length / 3 }, (_, at) =>
    [0, 1, 2].map((corner) => cornerAt(at * 3 + corner)),
  );
  const heightOf = ([a, b, c]: number[][]): number => (a[2] + b[2] + c[2]) / 3;
  const [red, green, blue] = BRAND.accent;
  const half = canvas.width / 2;
  context.setTransform(0, -half * 0.9, half * 0.9, 0, half, half);
  context.clearRect(-2, -2, 4, 4);
  for (const triangle of triangles.sort((one, other) => heightOf(one) - heightOf(other))) {
    const [u, v] = [1, 2].map((corner) => triangle[corner].map((value, axis) => value - triangle[0][axis]));
    const normal = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
    const lit = ((0.5 * normal[0] - 0.5 * normal[1] + 0.7 * normal[2]) * Math.sign(normal[2])) / Math.hypot(...normal);
    const light = 0.35 + 0.55 * Math.max(0, lit || 0) + 0.2 * heightOf(triangle);
    context.fillStyle = cssColour([red * light, green * light, blue * light]);
    context.beginPath();
    for (const [x, y] of triangle) context.lineTo(x, y);
    context.fill();
  }
  return notices;
}
