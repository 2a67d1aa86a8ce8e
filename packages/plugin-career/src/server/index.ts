import { defineServerPlugin, subcommands, terminal, wholeNumber, type ServerPlugin } from '@fourship/core/server';

const MOST_RUNS = 1000;

/** Adds `fourship career`. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'career',
  core: { min: 2 },
  provides: [
    subcommands.fill((program, host) => {
      program
        .command('career')
        .description('have a bot play from an empty profile, and say what each run unlocks')
        .option('--runs <n>', 'how many runs to fly', wholeNumber('--runs', 1, MOST_RUNS), 10)
        .option('--seed <n>', 'the seed of the career', wholeNumber('--seed', 0, 0xffffffff), 1)
        .option('--json', 'print one JSON value')
        .action(async ({ runs, seed, json }: { runs: number; seed: number; json?: boolean }) => {
          const [{ flyCareer }, { describeRun, reportOn }] = await Promise.all([
            import('./fly-career.ts'),
            import('./report.ts'),
          ]);
          const flown = await flyCareer(host, runs, seed, (run, index) =>
            host.get(terminal).progress(describeRun(run, index)),
          );
          const { value, text } = reportOn(flown);
          host.get(terminal).result(json, value, text);
        });
    }),
  ],
});

export default plugin;
