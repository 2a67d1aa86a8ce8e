import { defineService, isFourshipError, messageOf, type Owned, type Service } from '@fourship/core/sim';
import { createSignal, type Signal } from '../signal.ts';

/** Keeps a view plugin that throws from taking the game with it. */
export interface PluginFaults {
  /** The plugins that have been switched off. */
  readonly off: ReadonlySet<string>;
  readonly switchedOff: Signal<string>;
  /** A plugin or a screen has failed, so a choice that the game puts to a pilot may never be shown. */
  readonly any: boolean;
  /** Calls a plugin's code, unless it is off. If that throws, the plugin is switched off with a notice. */
  guard<T>(plugin: string, call: () => T): T | undefined;
  /** `guard`, for code that returns a promise. */
  attempt<T>(plugin: string, call: () => Promise<T>): Promise<T | undefined>;
  /** A slot's items, less those of plugins that are off. */
  working<T>(items: readonly Owned<T>[]): T[];
  /** Tells the player that a screen could not be loaded or drawn. */
  breakScreen(id: string, error: unknown): void;
  /** Tells the player that one thing failed, and switches nothing off. */
  report(what: string, error: unknown): void;
}

/** The game's record of failed plugins. */
export const pluginFaults: Service<PluginFaults> = defineService('game.plugin-faults');

/** No plugin is off at first, and one that goes off stays off until the page is loaded again. */
export function createPluginFaults(notify: (message: string) => void): PluginFaults {
  const off = new Set<string>();
  const switchedOff = createSignal<string>();
  let brokenScreen = false;

  function report(what: string, error: unknown): void {
    if (isFourshipError(error)) return notify(error.message);
    console.error(error);
    notify(`${what}: ${messageOf(error)}`);
  }

  function switchOff(plugin: string, error: unknown): void {
    console.error(error);
    if (off.has(plugin)) return;
    off.add(plugin);
    switchedOff.emit(plugin);
    notify(`The plugin "${plugin}" failed and was switched off: ${messageOf(error)}`);
  }

  return {
    off,
    switchedOff,
    guard(plugin, call) {
      try {
        return off.has(plugin) ? undefined : call();
      } catch (error) {
        switchOff(plugin, error);
        return undefined;
      }
    },
    async attempt(plugin, call) {
      try {
        return off.has(plugin) ? undefined : await call();
      } catch (error) {
        switchOff(plugin, error);
        return undefined;
      }
    },
    working: (items) => items.filter(({ plugin }) => !off.has(plugin)).map(({ value }) => value),
    report,
    breakScreen(id, error) {
      brokenScreen = true;
      report(`The screen "${id}" failed and was closed`, error);
    },
    get any() {
      return brokenScreen || off.size > 0;
    },
  };
}
