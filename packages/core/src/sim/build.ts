import { defineService, type Service } from './host/slots.ts';
import type { SimPlugin } from './plugin.ts';

/** One plugin package in a build. */
export interface PluginInfo {
  readonly id: string;
  /** The npm package's name and version. */
  readonly name: string;
  readonly version: string;
  readonly description: string;
  /** Which of `sim`, `view`, `console` and `server` it has. */
  readonly entries: readonly string[];
}

/** What an app was built from. */
export interface Build {
  readonly manifest: readonly PluginInfo[];
  readonly sim: readonly SimPlugin[];
}

/** Every app provides this. */
export const build: Service<Build> = defineService('build');
