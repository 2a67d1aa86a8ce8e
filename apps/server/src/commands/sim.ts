import { terminal } from '@fourship/core/server';
import { formatHash, summarise, type Host } from '@fourship/core/sim';
import type { Command } from 'commander';
import { addFlightFlags, fly, type FlightFlags } from './flight.ts';

/** `fourship sim`. */
export function addSimCommand(program: Command, host: Host): void {
  const command = program.command('sim').description('fly one run with the autopilot, and say how it ended');
  addFlightFlags(command, host, { pilots: 1, ticks: 3600 }).action(async ({ seed, json }: FlightFlags) => {
    const { run } = await fly(host, command, seed);
    const result = { ticks: run.tick, hash: formatHash(run.hash()), outcome: run.outcome, ...summarise(run) };
    const lines = [
      `${result.outcome} after ${result.ticks} ticks, hash ${result.hash}`,
      `${result.enemies} enemies, ${result.peakEnemies} at the peak`,
      ...result.pilots.map(
        ({ slot, x, y, hp, level, kills }) =>
          `P${slot + 1}  level ${level}  ${Math.ceil(hp)} hp  ${kills} kills  at (${x.toFixed(1)}, ${y.toFixed(1)})`,
      ),
    ];
    host.get(terminal).result(json, result, lines.join('\n'));
  });
}
