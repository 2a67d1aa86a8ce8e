import { isFourshipError } from '@fourship/core/sim';
import type { Document } from '@gltf-transform/core';
import { t } from '../sim/messages.ts';
import { bake, type BakedModel } from './bake.ts';
import { idleOf, lengthOf, morphs } from './idle.ts';
import { checkModelSize, damaged } from './limits.ts';
import { openDocument } from './open-document.ts';
import { faultInTexture } from './textures.ts';
import { findPlacements, triangleCount, type Placement } from './triangles.ts';

/** What a model holds. */
export interface ModelReport {
  readonly meshes: number;
  readonly triangles: number;
  readonly materials: number;
  readonly textures: number;
  readonly joints: number;
  /** The one that is played, if any, is `idle`. */
  readonly animations: readonly { name: string; seconds: number; idle: boolean }[];
  /** A sentence for each thing in the file that is left out. */
  readonly notices: readonly string[];
}

/** Reads a `.glb` or a `.gltf`, in a page or on Node. A refusal is one sentence that starts with `name`. */
export async function readModel(bytes: Uint8Array, name: string): Promise<{ report: ModelReport; baked: BakedModel }> {
  checkModelSize(bytes.length, name);
  try {
    const document = await openDocument(bytes, name);
    const placements = findPlacements(document, name);
    return { report: reportOn(document, placements), baked: bake(document, placements) };
  } catch (error) {
    throw isFourshipError(error) ? error : damaged(name, error);
  }
}

function noticesOn(document: Document, placements: readonly Placement[]): string[] {
  const textures = new Set(placements.flatMap(({ primitive }) => primitive.getMaterial()?.getBaseColorTexture() ?? []));
  const wanted = idleOf(document) ?? document.getRoot().listAnimations().find(morphs);
  return [
    // However many textures are left out, one sentence tells the story.
    ...[...textures].flatMap((texture) => faultInTexture(texture) ?? []).slice(0, 1),
    ...(wanted && morphs(wanted) ? [t('Morph animation is not played, so those shapes hold still.')] : []),
  ];
}

function reportOn(document: Document, placements: readonly Placement[]): ModelReport {
  const root = document.getRoot();
  const idle = idleOf(document);
  return {
    meshes: root.listMeshes().length,
    triangles: placements.reduce((sum, { primitive }) => sum + triangleCount(primitive), 0),
    materials: root.listMaterials().length,
    textures: root.listTextures().length,
    joints: new Set(root.listSkins().flatMap((skin) => skin.listJoints())).size,
    animations: root.listAnimations().map((animation) => ({
      name: animation.getName(),
      seconds: Math.round(lengthOf(animation) * 1000) / 1000,
      idle: animation === idle,
    })),
    notices: noticesOn(document, placements),
  };
}
