import { terminal, wholeNumber } from '@fourship/core/server';
import { formatHash, spotViolations, type Host, type Outcome } from '@fourship/core/sim';
import type { Command } from 'commander';
import { addFlightFlags, fly, type FlightFlags } from './flight.ts';

/** `fourship soak`. */
export function addSoakCommand(program: Command, host: Host): void {
  const command = program
    .command('soak')
    .description('fly many runs with the autopilot, checking the invariants')
    .option('--runs <n>', 'how many runs, on consecutive seeds', wholeNumber('--runs', 1, 100_000), 10);
  addFlightFlags(command, host, { pilots: 2, ticks: 18_000 }).action(async (flags: FlightFlags & { runs: number }) => {
    const output = host.get(terminal);
    const runs: { seed: number; ticks: number; hash: string; outcome: Outcome }[] = [];
    const failures: { seed: number; tick: number; message: string }[] = [];
    for (let index = 0; index < flags.runs; index++) {
      const seed = (flags.seed + index) >>> 0;
      const { run, failures: messages } = await fly(host, command, seed, spotViolations);
      const hash = formatHash(run.hash());
      runs.push({ seed, ticks: run.tick, hash, outcome: run.outcome });
      failures.push(...messages.map((message) => ({ seed, tick: run.tick, message })));
      output.progress(`${index + 1}/${flags.runs}  seed ${seed}  ${run.outcome} after ${run.tick} ticks  ${hash}`);
    }
    const lines = failures.map(({ seed, tick, message }) => `seed ${seed}, tick ${tick}: ${message}`);
    output.result(
      flags.json,
      { runs, failures },
      [...lines, `${runs.length} runs, ${failures.length} failures`].join('\n'),
    );
    if (failures.length > 0) output.failCheck();
  });
}
