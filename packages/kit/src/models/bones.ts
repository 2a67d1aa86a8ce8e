import type { Animation, Node, Skin } from '@gltf-transform/core';
import { t } from '../sim/messages.ts';
import { lengthOf, pose } from './idle.ts';
import { Damage } from './limits.ts';

/** Floats in a bone's matrix: three rows of four. */
export const BONE_FLOATS = 12;

const FRAMES_PER_SECOND = 30;
const MAX_FRAMES = 240;
/** Bones times frames. A model with very many bones gets fewer frames. */
const MAX_MATRICES = 40_000;
const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Everything that moves vertices: each joint of each skin, and each node with a mesh and no skin. */
export class Bones {
  private readonly bones: { node: Node; bind: readonly number[] }[] = [];
  private readonly firsts = new Map<Node | Skin, number>();

  get count(): number {
    return this.bones.length;
  }

  /** The first of the bones that move a node's mesh. A skin's other joints follow it. */
  firstOf(node: Node, skin: Skin | null): number {
    let first = this.firsts.get(skin ?? node);
    if (first !== undefined) return first;
    first = this.bones.length;
    this.firsts.set(skin ?? node, first);
    (skin?.listJoints() ?? [node]).forEach((joint, index) =>
      this.bones.push({
        node: joint,
        bind: skin?.getInverseBindMatrices()?.getElement<number[]>(index, []) ?? IDENTITY,
      }),
    );
    if (this.count > MAX_MATRICES) throw new Damage(t('it has over {limit, number} joints', { limit: MAX_MATRICES }));
    return first;
  }

  /** Every bone's matrix in every frame of a loop, turned so that +x is forwards and +z is up. */
  record(animation: Animation | undefined): { matrices: Float64Array; frames: number; seconds: number } {
    const seconds = animation ? lengthOf(animation) : 0;
    const wanted = Math.min(Math.ceil(seconds * FRAMES_PER_SECOND), MAX_FRAMES, Math.floor(MAX_MATRICES / this.count));
    const frames = Math.max(1, wanted);
    const matrices = new Float64Array(frames * this.count * BONE_FLOATS);
    let at = 0;
    for (let frame = 0; frame < frames; frame++) {
      if (animation) pose(animation, (seconds * frame) / frames);
      for (const { node, bind } of this.bones) {
        const world = node.getWorldMatrix();
        // glTF faces +z with +y up and +x to its left.
        for (const row of [2, 0, 1]) {
          for (let column = 0; column < 4; column++, at++) {
            for (let term = 0; term < 4; term++) matrices[at] += world[term * 4 + row] * bind[column * 4 + term];
            if (row === 0) matrices[at] *= -1;
          }
        }
      }
    }
    return { matrices, frames, seconds };
  }
}
