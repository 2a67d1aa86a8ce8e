import { processOutput } from '@fourship/kit/command';
import { runCommand } from '@fourship/kit/server';
import { projectCommands } from '@fourship/project';
import manifest from 'virtual:fourship/manifest';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';

// A reader that has had enough, as `head` soon has, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (!['EPIPE', 'EOF', 'EIO'].includes(error.code ?? '')) throw error;
  });
}

process.exitCode = await runCommand(process.argv.slice(2), {
  build: { manifest, sim },
  server: [...server, projectCommands],
  folder: new URL('.', import.meta.url),
  ...processOutput,
});
