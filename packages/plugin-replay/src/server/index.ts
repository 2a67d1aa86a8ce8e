import { defineServerPlugin, flightOptions, subcommands, type ServerPlugin } from '@fourship/core/server';
import { build } from '@fourship/core/sim';
import { checkReplayFile, replayFiles } from '../contract/index.ts';
import { checkFile } from './check-file.ts';
import { addReplayCommand } from './replay-command.ts';

/** `fourship replay`, `sim --record`, `sim --input`, and the replay of a failed soak. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'replay',
  core: { min: 2 },
  provides: [
    checkReplayFile.provide(() => checkFile),
    replayFiles.provide(
      (host) => async () => (await import('./replay-files.ts')).createReplayFiles(host.get(build).sim),
    ),
    subcommands.fill(addReplayCommand),
    flightOptions.fill(
      {
        command: 'sim',
        declare: (command) =>
          void command
            .option('--input <file>', 'fly a classic replay, taking its seed and length')
            .option('--record <file>', 'write the run as a replay'),
        load: () => import('./plan-sim.ts'),
      },
      {
        command: 'soak',
        declare: (command) => void command.option('--replays <folder>', 'where a failed run is written', '.'),
        load: () => import('./plan-soak.ts'),
      },
    ),
  ],
});

export default plugin;
