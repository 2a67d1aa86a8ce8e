import { createEventBus, ticksIn, type Host, type Owned, type Run } from '@fourship/core/sim';
import type { Drawable, Layer, Moment } from '@fourship/core/view';
import { onChange } from '@fourship/kit/sim';
import type { PluginFaults } from './plugin-faults.ts';

/** A layer that a plugin offers, and how to make it once its code has loaded. */
export interface LayerSource extends Pick<Drawable<unknown>, 'when' | 'late' | 'load'> {
  readonly plugin: string;
  readonly inBackdrop: boolean;
  readonly make: () => Promise<Layer>;
}

/** Every plugin's layers, of which each run shows those that it wants. */
export interface Layers {
  /** Whether all that the run wants have loaded, or have failed to. */
  readonly ready: boolean;
  /** Chooses the layers for a run and starts loading them. They are reset before they next draw or hear anything. */
  choose(run: Run, backdrop: boolean): void;
  /** Resets any that are about to be shown for the first time since `choose` or `hide`. */
  reset(moment: Moment): void;
  draw(moment: Moment): void;
  /** Sends out the events of the tick that the run has just stepped. */
  publish(run: Run): void;
  /** Resets the HUD's layers, which writes their words afresh. */
  reword(moment: Moment): void;
  hide(): void;
}

interface Entry {
  readonly source: LayerSource;
  layer?: Layer;
  loading?: boolean;
  /** The run has begun without it. */
  deferred?: boolean;
  wanted?: boolean;
  shown?: boolean;
  stale?: boolean;
}

/** The title's bots can do without for longer, so that a first flight has the network to itself. */
const isTimeForLate = (run: Run, backdrop: boolean): boolean => run.tick >= ticksIn(backdrop ? 30 : 2);

/** Turns a slot of world layers into sources. */
export function worldSources(host: Host, items: readonly Owned<Drawable<(host: Host) => Layer>>[]): LayerSource[] {
  return items.map(({ plugin, value: { when, late, load } }) => ({
    plugin,
    when,
    late,
    load,
    inBackdrop: true,
    make: async () => (await load()).default(host),
  }));
}

/** Each layer is made once, when a run first wants it and the scene is `staged`. */
export function createLayers(sources: readonly LayerSource[], faults: PluginFaults, staged: Promise<void>): Layers {
  const entries: Entry[] = sources.map((source) => ({ source }));
  const bus = createEventBus();

  async function load(entry: Entry): Promise<void> {
    const { plugin, make, load: fetchCode } = entry.source;
    entry.loading = true;
    const layer = await faults.attempt(plugin, () => Promise.all([fetchCode(), staged]).then(make));
    entry.loading = false;
    entry.layer = layer;
    // Making a layer may already have put something in the scene.
    entry.shown = true;
    hide(entry);
    for (const { type, hear } of layer?.listeners ?? []) {
      bus.on(type, (log, run) => {
        if (entry.shown && !entry.stale) faults.guard(plugin, () => hear(log as never, run));
      });
    }
  }

  /** A network that has gone since the run began costs it this one layer, and not the whole of its plugin. */
  async function loadLate(entry: Entry): Promise<void> {
    entry.loading = true;
    const [fetched] = await Promise.allSettled([entry.source.load()]);
    if (fetched.status === 'fulfilled') await load(entry);
    else entry.loading = entry.deferred = false;
  }

  function hide(entry: Entry): void {
    if (!entry.shown) return;
    entry.shown = false;
    const { plugin } = entry.source;
    try {
      entry.layer?.hide?.();
    } catch (error) {
      faults.guard(plugin, () => {
        throw error;
      });
    }
  }

  onChange(faults.off, (off) => {
    for (const entry of entries.filter(({ source }) => off.has(source.plugin))) {
      entry.wanted = false;
      hide(entry);
    }
  });

  function reset(entry: Entry, moment: Moment): void {
    const { layer, wanted, shown, stale, source } = entry;
    if (!layer || !wanted || (shown && !stale)) return;
    entry.shown = true;
    entry.stale = false;
    faults.guard(source.plugin, () => layer.reset?.(moment));
  }

  function catchUp(entry: Entry, moment: Moment): void {
    if (entry.layer) {
      entry.deferred = false;
      reset(entry, moment);
    } else if (entry.wanted && !entry.loading && isTimeForLate(moment.run, moment.backdrop)) void loadLate(entry);
  }

  return {
    get ready() {
      return !entries.some(({ wanted, loading, deferred }) => wanted && loading && !deferred);
    },
    choose(run, backdrop) {
      for (const entry of entries) {
        const { plugin, when, late, inBackdrop } = entry.source;
        entry.wanted = (inBackdrop || !backdrop) && faults.guard(plugin, () => when?.(run) ?? true);
        entry.stale = true;
        entry.deferred = late && !entry.layer && !isTimeForLate(run, backdrop);
        if (!entry.wanted) hide(entry);
        else if (!entry.layer && !entry.loading && !entry.deferred) void load(entry);
      }
    },
    reset: (moment) => entries.forEach((entry) => reset(entry, moment)),
    draw(moment) {
      for (const entry of entries) if (entry.deferred) catchUp(entry, moment);
      for (const { layer, shown, stale, source } of entries) {
        if (shown && !stale) faults.guard(source.plugin, () => layer?.draw?.(moment));
      }
    },
    reword(moment) {
      for (const entry of entries.filter(({ shown, stale, source }) => shown && !stale && !source.inBackdrop)) {
        entry.stale = true;
        reset(entry, moment);
      }
    },
    publish: (run) => bus.publish(run),
    hide: () => entries.forEach(hide),
  };
}
