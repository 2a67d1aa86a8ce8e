import { defineService, isFourshipError, type Owned, type Service } from '@fourship/core/sim';
import { describeError, signal, t, type ReadonlySignal } from '@fourship/kit/sim';

/** Keeps a view plugin that throws from taking the game with it. */
export interface PluginFaults {
  /** The plugins that have been switched off. */
  readonly off: ReadonlySignal<ReadonlySet<string>>;
  /** A plugin or a screen has failed, so a choice that the game puts to a pilot may never be shown. */
  readonly any: boolean;
  /** Calls a plugin's code, unless it is off. If that throws, the plugin is switched off with a notice. */
  guard<T>(plugin: string, call: () => T): T | undefined;
  /** `guard`, for code that returns a promise. */
  attempt<T>(plugin: string, call: () => Promise<T>): Promise<T | undefined>;
  /** A slot's items, less those of plugins that are off. */
  working<T>(items: readonly Owned<T>[]): T[];
  /** Tells the player that a screen could not be loaded or drawn. */
  breakScreen(error: unknown): void;
  /** Tells the player why one thing failed, or says `sentence` if the cause is not for players. It switches nothing off. */
  report(sentence: string, error: unknown): void;
}

/** The game's record of failed plugins. */
export const pluginFaults: Service<PluginFaults> = defineService('game.plugin-faults');

const isRefusal = (error: unknown): boolean => isFourshipError(error) && error.code !== 'invalid-data';

/** A refusal's own words, or else `sentence`. What a bug or a validator says goes only to the browser's console. */
export function explain(sentence: string, error: unknown): string {
  if (isRefusal(error)) return describeError(error);
  console.error(error);
  return sentence;
}

/** No plugin is off at first, and one that goes off stays off until the page is loaded again. */
export function createPluginFaults(
  notify: (message: string) => void,
  onBug?: (error: unknown, plugin?: string) => void,
): PluginFaults {
  const off = signal<ReadonlySet<string>>(new Set());
  let brokenScreen = false;

  function report(sentence: string, error: unknown): void {
    notify(explain(sentence, error));
    if (!isRefusal(error)) onBug?.(error);
  }

  function switchOff(plugin: string, error: unknown): void {
    console.error(error);
    if (off.value.has(plugin)) return;
    off.value = new Set([...off.value, plugin]);
    onBug?.(error, plugin);
    notify(t('The plugin "{plugin}" failed and was switched off. Reload the page to bring it back.', { plugin }));
  }

  return {
    off,
    guard(plugin, call) {
      try {
        return off.value.has(plugin) ? undefined : call();
      } catch (error) {
        switchOff(plugin, error);
        return undefined;
      }
    },
    async attempt(plugin, call) {
      try {
        return off.value.has(plugin) ? undefined : await call();
      } catch (error) {
        switchOff(plugin, error);
        return undefined;
      }
    },
    working: (items) => items.filter(({ plugin }) => !off.value.has(plugin)).map(({ value }) => value),
    report,
    breakScreen(error) {
      brokenScreen = true;
      report(t('A screen could not be shown. Check your connection, and reload the page.'), error);
    },
    get any() {
      return brokenScreen || off.value.size > 0;
    },
  };
}
