import { subcommands } from '@fourship/core/server';
import type { Contribution } from '@fourship/core/sim';

/** Adds `fourship soak --report`, which flies its own set of missions in place of the soak's. */
export const reportOption: Contribution = subcommands.fill((program, host) => {
  const soak = program.commands.find((command) => command.name() === 'soak');
  soak
    ?.option(
      '--report',
      'measure the balance: --runs (40) whole missions in each sector, with 1, 2 and 4 pilots or with --pilots',
    )
    .option('--equipped', 'with --report, give the pilots every bonus')
    .on('option:report', () => soak.action(async () => (await import('./print-report.ts')).printReport(soak, host)));
});
