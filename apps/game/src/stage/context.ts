import { refusal } from '@fourship/kit/sim';

/** Starts WebGL on a canvas, while the code that draws with it is still on its way. Returns what it asked for. */
export function openContext(canvas: HTMLCanvasElement, antialias: boolean): WebGLContextAttributes {
  const attributes = { antialias, alpha: false, stencil: false, powerPreference: 'high-performance' } as const;
  if (canvas.getContext('webgl2', attributes) ?? canvas.getContext('webgl', attributes)) return attributes;
  throw refusal(
    'no-webgl',
    'This browser has no WebGL, which the game is drawn with. Switch on hardware acceleration in its settings, or try another browser.',
  );
}
