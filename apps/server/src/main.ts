import manifest from 'virtual:fourship/manifest';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import { runCommand } from './run-command.ts';

// A reader that has had enough, as `head` soon has, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (!['EPIPE', 'EOF', 'EIO'].includes(error.code ?? '')) throw error;
  });
}

process.exitCode = await runCommand(process.argv.slice(2), {
  build: { manifest, sim },
  server,
  folder: new URL('.', import.meta.url),
  stdout: (text) => void process.stdout.write(text),
  stderr: (text) => void process.stderr.write(text),
});
