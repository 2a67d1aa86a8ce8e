import type { Host } from '@fourship/core/sim';
import { shell, stage } from '@fourship/core/view';
import { describeError } from '@fourship/kit/sim';
import type { Solids } from '@fourship/kit/view/draw';
import { hullModels, type HullModel, type HullRow } from '../../contract/index.ts';
import { modelChoice, type ModelChoice, type ModelSource } from './choice.ts';

/** Loads hull models when they are first flown. Until one is ready, or if it is refused, the ordinary hull is drawn. */
export class ModelMeshes {
  private readonly host: Host;
  private readonly choice: ModelChoice;
  private readonly shipped: ReadonlyMap<string, HullModel>;
  private readonly meshes = new Map<ModelSource, Solids | undefined>();

  constructor(host: Host) {
    this.host = host;
    this.choice = host.get(modelChoice);
    this.shipped = new Map(host.all(hullModels).map((model) => [model.id, model]));
  }

  /** The model to draw for a hull, if any. A `human` at this screen flies the one that the player chose. */
  solidsFor(hull: HullRow, human: boolean): Solids | undefined {
    const source = (human ? this.choice.current.value : undefined) ?? this.shipped.get(hull.look?.model ?? '');
    if (!source) return undefined;
    if (!this.meshes.has(source)) this.load(source).catch(this.report);
    return this.meshes.get(source);
  }

  flush(): void {
    for (const [source, solids] of this.meshes) {
      solids?.flush();
      // Only the player's choice has turns, and each change to it is a new source.
      if (!solids || !source.turns || source === this.choice.current.value) continue;
      solids.dispose();
      this.meshes.delete(source);
    }
  }

  private async load(source: ModelSource): Promise<void> {
    this.meshes.set(source, undefined);
    const { buildModel } = await import('./build-model.ts');
    this.meshes.set(source, await buildModel(this.host.get(stage).scene, source));
  }

  private readonly report = (error: unknown): void => this.host.get(shell).notify(describeError(error));
}
