import type { SimPlugin } from '@fourship/core/sim';
import { runCommand } from '../../../../../apps/server/src/run-command.ts';
import liveops from '../index.ts';

/** Runs `fourship tunables …` in this process, on these sim plugins. */
export async function tunablesCommand(sim: readonly SimPlugin[], ...args: string[]) {
  const printed = { stdout: '', stderr: '' };
  const code = await runCommand(['tunables', ...args], {
    build: { manifest: [], sim },
    server: [liveops],
    folder: new URL('.', import.meta.url),
    stdout: (text) => void (printed.stdout += text),
    stderr: (text) => void (printed.stderr += text),
  });
  return { code, ...printed };
}
