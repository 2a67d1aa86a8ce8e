import { messageOf, type Host } from '@fourship/core/sim';
import { shell, stage } from '@fourship/core/view';
import { hullModels, type HullModel, type HullRow } from '../../contract/index.ts';
import type { Solids } from '../gpu/solids.ts';
import { modelChoice, type ModelChoice, type ModelSource } from './choice.ts';
import { restoreChoice } from './stored-choice.ts';

/** Loads `.glb` hulls when they are first flown. Until one is ready, or if it is refused, the ordinary hull is drawn. */
export class ModelDock {
  private readonly host: Host;
  private readonly choice: ModelChoice;
  private readonly shipped: ReadonlyMap<string, HullModel>;
  private readonly berths = new Map<ModelSource, Solids | undefined>();

  constructor(host: Host) {
    this.host = host;
    this.choice = host.get(modelChoice);
    this.shipped = new Map(host.all(hullModels).map((model) => [model.id, model]));
    restoreChoice(host).catch(this.report);
  }

  /** The model to draw for a hull, if any. A `human` at this screen flies the one that the player chose. */
  solidsFor(hull: HullRow, human: boolean): Solids | undefined {
    const source = (human ? this.choice.current : undefined) ?? this.shipped.get(hull.look?.model ?? '');
    if (!source) return undefined;
    if (!this.berths.has(source)) this.load(source).catch(this.report);
    return this.berths.get(source);
  }

  flush(): void {
    for (const [source, solids] of this.berths) {
      solids?.flush();
      if (!solids || !('bytes' in source) || source === this.choice.current) continue;
      solids.dispose();
      this.berths.delete(source);
    }
  }

  private async load(source: ModelSource): Promise<void> {
    this.berths.set(source, undefined);
    const { buildModel } = await import('./build-model.ts');
    this.berths.set(source, await buildModel(this.host.get(stage).scene, source));
  }

  private readonly report = (error: unknown): void => this.host.get(shell).notify(messageOf(error));
}
