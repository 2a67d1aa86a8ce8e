import type { ComponentType } from 'preact';
import type { PluginEntry } from '../sim/host/plugins.ts';
import { defineService, defineSlot, type Host, type Lazy, type Service, type Slot } from '../sim/host/slots.ts';

/** A plugin's `./console` entry. */
export type ConsolePlugin = PluginEntry;

/** Declares a plugin's `./console` entry. */
export function defineConsolePlugin(plugin: ConsolePlugin): ConsolePlugin {
  return plugin;
}

/** One page of the console, as plain semantic HTML from Preact. */
export interface Tab {
  readonly id: string;
  readonly label: string;
  /** Lower comes first. */
  readonly order: number;
  readonly load: Lazy<ComponentType<{ readonly host: Host }>>;
}

/** The console's pages. */
export const tabs: Slot<Tab> = defineSlot('console.tabs');

/** The console's way to its server. */
export interface Api {
  /** `fetch` with the token, for a path such as `api/tunables`. A 401 brings back the sign-in page. */
  fetch(path: string, init?: RequestInit): Promise<Response>;
}

/** Provided by the console app. */
export const api: Service<Api> = defineService('console.api');
