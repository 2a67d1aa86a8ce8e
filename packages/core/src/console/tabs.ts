import type { ComponentType } from 'preact';
import type { PluginEntry } from '../sim/host/plugins.ts';
import { defineSlot, type Host, type Lazy, type Slot } from '../sim/host/slots.ts';

/** A plugin's `./console` entry. */
export type ConsolePlugin = PluginEntry;

/** Declares a plugin's `./console` entry. */
export function defineConsolePlugin(plugin: ConsolePlugin): ConsolePlugin {
  return plugin;
}

/** One page of the console, as plain semantic HTML from Preact. The app shows its label as the `h1`. */
export interface Tab {
  readonly id: string;
  readonly label: string;
  /** Lower comes first. */
  readonly order: number;
  readonly load: Lazy<ComponentType<{ readonly host: Host }>>;
}

/** The console's pages. */
export const tabs: Slot<Tab> = defineSlot('console.tabs');
