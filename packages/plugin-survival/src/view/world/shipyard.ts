import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Depicted } from '../../contract/index.ts';
import { depict, modelOf } from '../art/depict.ts';
import { facetsOf } from '../gpu/facets.ts';
import { createSolidMaterial, Solids } from '../gpu/solids.ts';

/** The faceted meshes of hulls or of bosses, each built when it is first drawn. */
export class Shipyard {
  private readonly material: ShaderMaterial;
  private readonly built = new Map<object, Solids>();
  private readonly edgeScale: number;
  private readonly order: number;

  constructor(scene: Scene, edgeScale: number, order: number) {
    this.material = createSolidMaterial(scene);
    this.edgeScale = edgeScale;
    this.order = order;
  }

  /** Frees the meshes that none of a new run's rows needs. */
  keepOnly(rows: readonly Depicted[]): void {
    const wanted = new Set<object>(rows.map(depict));
    for (const [depiction, solids] of this.built) {
      if (wanted.has(depiction)) continue;
      solids.dispose();
      this.built.delete(depiction);
    }
  }

  solidsOf(row: Depicted): Solids {
    const depiction = depict(row);
    let solids = this.built.get(depiction);
    if (!solids) {
      solids = new Solids(this.material, facetsOf(modelOf(row), this.edgeScale), this.order);
      this.built.set(depiction, solids);
    }
    return solids;
  }

  flush(): void {
    for (const solids of this.built.values()) solids.flush();
  }
}
