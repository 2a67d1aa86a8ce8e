import type { BakedModel } from './bake.ts';
import { BONE_FLOATS } from './bones.ts';

/** Quarter turns, each from 0 to 3, made in this order. */
export interface Turns {
  /** About the line of flight, lowering the right side. */
  readonly roll: number;
  /** Raising the nose. */
  readonly pitch: number;
  /** Clockwise, seen from above. */
  readonly yaw: number;
}

/** For each kind, the axis that a quarter turn takes onto which other. */
const AXES = [
  ['roll', 2, 1],
  ['pitch', 0, 2],
  ['yaw', 0, 1],
] as const;

/** The model, turned. It still fits its box, since that is a cube. */
export function turnModel(model: BakedModel, turns: Turns): BakedModel {
  const matrices = model.matrices.slice();
  for (const [kind, from, onto] of AXES) {
    for (let turn = 0; turn < turns[kind]; turn++) {
      for (let start = 0; start < matrices.length; start += BONE_FLOATS) {
        for (let at = start; at < start + 4; at++) {
          [matrices[at + onto * 4], matrices[at + from * 4]] = [matrices[at + from * 4], -matrices[at + onto * 4]];
        }
      }
    }
  }
  return { ...model, matrices };
}
