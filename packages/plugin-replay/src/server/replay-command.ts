import { wholeNumber } from '@fourship/core/server';
import { MAX_PILOTS, type Host } from '@fourship/core/sim';
import type { Command } from 'commander';
import type { ReplayFlags } from './files.ts';

/** `fourship replay`. */
export function addReplayCommand(program: Command, host: Host): void {
  const replay = program.command('replay').description('inspect, verify, compare and convert replays');
  const add = (usage: string, description: string): Command =>
    replay
      .command(usage)
      .description(description)
      .option('--mode <scenario>', 'what a classic file plays as (default: mission)')
      .option('--pilots <n>', 'how many pilots a classic file has', wholeNumber('--pilots', 1, MAX_PILOTS))
      .option('--json', 'print one JSON value');

  add('info <file>', 'say what a replay holds, without playing it').action(async (file: string, flags: ReplayFlags) => {
    (await import('./info.ts')).info(host, file, flags);
  });
  add('verify <file>', 'play a replay and check it against its hashes').action(
    async (file: string, flags: ReplayFlags) => (await import('./verify.ts')).verify(host, file, flags),
  );
  add('diff <a> <b>', 'say where two replays first differ; exits with 1 if they do').action(
    async (a: string, b: string, flags: ReplayFlags) => (await import('./diff.ts')).diff(host, a, b, flags),
  );
  add('convert <in> <out>', 'turn a classic file into a Fourship replay, or the other way round').action(
    async (from: string, to: string, flags: ReplayFlags) =>
      (await import('./convert.ts')).convert(host, from, to, flags),
  );
}
