import type { PluginEntry } from '../sim/host/plugins.ts';

/** A plugin's `./view` entry. It only registers: heavy code sits behind each item's `load`. */
export type ViewPlugin = PluginEntry;

/** Declares a plugin's `./view` entry. One that throws is switched off with a notice, and the run goes on. */
export function defineViewPlugin(plugin: ViewPlugin): ViewPlugin {
  return plugin;
}
