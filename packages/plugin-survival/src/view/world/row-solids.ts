import type { PaintLayer, Solids } from '@fourship/kit/view/draw';
import type { Depicted } from '../../contract/index.ts';
import type { WorldPainter } from './world-painter.ts';

/** The faceted meshes of hulls or of bosses, each built when it is first drawn. */
export class RowSolids {
  private readonly built = new Map<object, Solids>();
  private readonly painter: WorldPainter;
  private readonly layer: PaintLayer;
  private readonly edge: number;

  constructor(painter: WorldPainter, layer: PaintLayer, edge: number) {
    this.painter = painter;
    this.layer = layer;
    this.edge = edge;
  }

  /** Frees the meshes that none of a new run's rows needs. */
  keepOnly(rows: readonly Depicted[]): void {
    const wanted = new Set<object>(rows.map(this.painter.depictions.depict));
    for (const [depiction, solids] of this.built) {
      if (wanted.has(depiction)) continue;
      this.painter.remove(solids);
      this.built.delete(depiction);
    }
  }

  solidsOf(row: Depicted): Solids {
    const { depict, modelOf } = this.painter.depictions;
    let solids = this.built.get(depict(row));
    if (!solids) {
      solids = this.painter.solids(this.layer, modelOf(row), { capacity: 8, edge: this.edge });
      this.built.set(depict(row), solids);
    }
    return solids;
  }
}
