import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Colour } from '@fourship/core/view';
import { createMaterial, type Painter, type Program } from '@fourship/kit/view/draw';

/** A shader's strong colours, each under the name that its GLSL knows it by. */
export type Hues = Readonly<Record<string, Colour>>;

const luminanceOf = ([red, green, blue]: Colour): number => 0.21 * red + 0.72 * green + 0.07 * blue;

/**
 * A material whose hues follow the player's palette, so that no ground has the colour of the hostile shots that cross it.
 * Each keeps its luminance, since high contrast must not light up what is behind the fight.
 */
export function createHuedMaterial(painter: Painter, name: string, program: Program, hues: Hues): ShaderMaterial {
  const names = Object.keys(hues);
  const declared = names.map((hue) => `uniform vec3 ${hue};\n`).join('');
  const material = createMaterial(painter.stage.scene, name, {
    ...program,
    vertex: declared + program.vertex,
    fragment: declared + program.fragment,
    uniforms: [...(program.uniforms ?? []), ...names],
  });
  painter.add({
    draw() {
      for (const hue of names) {
        const worn = painter.inPalette(hues[hue]);
        const scale = luminanceOf(hues[hue]) / luminanceOf(worn);
        material.setVector3(hue, { x: worn[0] * scale, y: worn[1] * scale, z: worn[2] * scale });
      }
    },
  });
  return material;
}
