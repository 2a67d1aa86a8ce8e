import type { PluginEntry } from '../sim/host/plugins.ts';

/** A plugin's `./server` entry. It only registers: heavy code sits behind each item's `load`. */
export type ServerPlugin = PluginEntry;

/** Declares a plugin's `./server` entry. */
export function defineServerPlugin(plugin: ServerPlugin): ServerPlugin {
  return plugin;
}
