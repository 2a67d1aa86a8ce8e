import type { ServerPlugin } from '@fourship/core/server';
import type { Build } from '@fourship/core/sim';

/** What the command runs with. */
export interface CommandEnvironment {
  readonly build: Build;
  readonly server: readonly ServerPlugin[];
  /** The build's folder, which holds `game/` and `console/`. */
  readonly folder: URL;
  readonly stdout: (text: string) => void;
  readonly stderr: (text: string) => void;
}
