import { FourshipError, isFourshipError, messageOf } from '@fourship/core/sim';
import { GLB_BUFFER, Logger, WebIO, type Document, type GLTF } from '@gltf-transform/core';
import { bake, type BakedModel } from './bake.ts';
import { openContainer } from './container.ts';
import { checkDescription } from './description.ts';
import { idleOf, lengthOf } from './idle.ts';
import { damaged, MAX_TRIANGLES } from './limits.ts';
import { placementsOf, shownNodes, triangleCount, type Placement } from './triangles.ts';

/** What a hull model holds. */
export interface ModelReport {
  readonly meshes: number;
  readonly triangles: number;
  readonly materials: number;
  readonly textures: number;
  readonly joints: number;
  /** The one that the game plays is `idle`. */
  readonly animations: readonly { name: string; seconds: number; idle: boolean }[];
}

/** Reads a `.glb` as a hull, for the game and the command alike. A refusal is one sentence that starts with `name`. */
export async function readModel(bytes: Uint8Array, name: string): Promise<{ report: ModelReport; baked: BakedModel }> {
  const { json, binary } = openContainer(bytes, name);
  checkDescription(json, binary.length, name);
  try {
    const document = await new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readJSON({
      json: { ...(json as GLTF.IGLTF), extensionsRequired: [] },
      resources: { [GLB_BUFFER]: binary },
    });
    const { placements, triangles } = findTriangles(document, name);
    return { report: reportOn(document, triangles), baked: bake(document, placements) };
  } catch (error) {
    if (isFourshipError(error)) throw error;
    throw damaged(
      name,
      error instanceof TypeError ? 'its parts do not fit together' : messageOf(error).replace(/\.$/, ''),
    );
  }
}

function findTriangles(document: Document, name: string): { placements: Placement[]; triangles: number } {
  const placements: Placement[] = [];
  let triangles = 0;
  for (const node of shownNodes(document)) {
    for (const placement of placementsOf(node)) {
      triangles += triangleCount(placement.primitive);
      if (triangles <= MAX_TRIANGLES) placements.push(placement);
    }
  }
  if (triangles === 0) throw new FourshipError(`${name} has no triangles, so there is nothing to draw.`);
  if (triangles <= MAX_TRIANGLES) return { placements, triangles };
  const [found, limit] = [triangles, MAX_TRIANGLES].map((count) => count.toLocaleString('en'));
  throw new FourshipError(`${name} has ${found} triangles, and a hull may have ${limit} at most.`);
}

function reportOn(document: Document, triangles: number): ModelReport {
  const root = document.getRoot();
  const idle = idleOf(document);
  return {
    meshes: root.listMeshes().length,
    triangles,
    materials: root.listMaterials().length,
    textures: root.listTextures().length,
    joints: new Set(root.listSkins().flatMap((skin) => skin.listJoints())).size,
    animations: root.listAnimations().map((animation) => ({
      name: animation.getName(),
      seconds: Math.round(lengthOf(animation) * 1000) / 1000,
      idle: animation === idle,
    })),
  };
}
