import type { ServerPlugin } from '@fourship/core/server';
import type { PluginInfo, SimPlugin } from '@fourship/core/sim';
import { pathToFileURL } from 'node:url';
import { runCommand } from '../../server/command/run-command.ts';

/** The plugins of a command or a server under test. */
export interface TestPlugins {
  readonly sim?: readonly SimPlugin[];
  readonly server?: readonly ServerPlugin[];
  /** What `fourship plugins` lists, and `--without` may name. */
  readonly manifest?: readonly PluginInfo[];
}

/** How a command ended, and what it printed. */
export interface CommandResult {
  /** The exit code. */
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  /** With `--json`, what stdout held. */
  readonly json: unknown;
}

/** Runs the real `fourship` command in this process: `runTestCommand(['sim', '--json'], { sim: [plugin] })`. */
export async function runTestCommand(args: readonly string[], plugins: TestPlugins = {}): Promise<CommandResult> {
  const { sim = [], server = [], manifest = [] } = plugins;
  const printed = { stdout: '', stderr: '' };
  const code = await runCommand(args, {
    build: { manifest, sim },
    server,
    folder: pathToFileURL('./'),
    stdout: (text) => void (printed.stdout += text),
    stderr: (text) => void (printed.stderr += text),
  });
  return { code, ...printed, json: args.includes('--json') ? JSON.parse(printed.stdout) : undefined };
}
