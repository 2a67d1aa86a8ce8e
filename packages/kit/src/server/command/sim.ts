import { terminal } from '@fourship/core/server';
import type { Host } from '@fourship/core/sim';
import type { Command } from 'commander';
import { describeRun } from './describe-run.ts';
import { addFlightFlags, fly, type FlightFlags } from './flight.ts';

/** `fourship sim`. */
export function addSimCommand(program: Command, host: Host): void {
  const command = program.command('sim').description('fly one run with the autopilot, and say how it ended');
  addFlightFlags(command, host, { pilots: 1, ticks: 3600 }).action(async ({ seed, json }: FlightFlags) => {
    const { run } = await fly(host, command, seed);
    const result = describeRun(run);
    host.get(terminal).result(json, result.json, result.text);
  });
}
