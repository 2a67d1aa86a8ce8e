import { terminal, wholeNumber } from '@fourship/core/server';
import { build, FourshipError, type Host } from '@fourship/core/sim';
import { describeFigures, figuresOf, type Figure } from '@fourship/kit/sim';
import type { Command } from 'commander';
import { readCode } from '../../protocol/code.ts';
import type { BotsPlan, BotsReport } from './fly-bots.ts';

/** Each bot simulates its whole room, so one process can fly only so many. */
const MAX_BOTS = 1000;

function parseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    throw new FourshipError(`--url must be an http or https address, not ${JSON.stringify(text)}.`);
  }
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}

/** One that cannot be a code is passed on, so that the bots are refused as a player would be. */
function parseCode(text: string): string {
  if (text.trim() === '') throw new FourshipError('--code must not be empty.');
  return readCode(text) ?? text;
}

function describe(report: BotsReport, declared: readonly Figure[]): string {
  const { codes, mode, joined, refused, ticks, desyncs, reconnects, bytesDownPerSecond, snapshotBytes } = report;
  return [
    `${joined} joined${codes.length > 0 ? ` ${codes.join(' ')}` : ''}${mode ? `, playing ${mode}` : ''}`,
    ...[...new Set(refused)].map((why) => `${refused.filter((other) => other === why).length} refused: ${why}`),
    ...report.dropped.map((why) => `1 dropped: ${why}`),
    [
      `${ticks} ticks, ${desyncs} desyncs, ${reconnects} reconnects`,
      ...describeFigures(declared, report.peaks).map((words) => `at most ${words}`),
    ].join(', '),
    `${bytesDownPerSecond} bytes a second down for each client; the largest snapshot was ${snapshotBytes} bytes`,
  ].join('\n');
}

/** `fourship bots`. */
export function addBotsCommand(program: Command, host: Host): void {
  program
    .command('bots')
    .description("fly bots in a server's rooms, as real clients, and report what they measure")
    .option('--url <url>', 'the server', parseUrl, 'http://127.0.0.1:4444/')
    .option('--code <code>', 'join this room; without it the bots open their own, and start it', parseCode)
    .option('--mode <name>', "what the bots' own rooms play; the game's first room mode, when left out")
    .option('--watch', 'join the room of --code as spectators')
    .option('--count <n>', 'bots for each room', wholeNumber('--count', 1, 32), 4)
    .option('--rooms <n>', 'how many rooms to open', wholeNumber('--rooms', 1, 250), 1)
    .option('--seconds <n>', 'how long to fly', wholeNumber('--seconds', 1, 86_400), 10)
    .option('--json', 'print the result as one JSON value')
    .addHelpText('after', '\nExits with 1 if no bot got a seat, or any was dropped or went out of step.')
    .action(async (flags: BotsPlan & { json?: boolean }) => {
      if (flags.watch && !flags.code) throw new FourshipError('--watch needs the --code of a room to watch.');
      if (flags.code && flags.rooms > 1) throw new FourshipError('--code names one room, so --rooms must be 1.');
      if (flags.code && flags.mode !== undefined)
        throw new FourshipError("--mode is for a new room: the host of --code chooses that room's.");
      if (flags.rooms * flags.count > MAX_BOTS)
        throw new FourshipError(`--rooms times --count is at most ${MAX_BOTS}.`);
      const output = host.get(terminal);
      const { flyBots } = await import('./fly-bots.ts');
      const report = await flyBots(host.get(build).sim, flags, (line) => output.progress(line));
      output.result(flags.json, report, describe(report, figuresOf(host.get(build).sim)));
      if (report.joined === 0 || report.desyncs > 0 || report.dropped.length > 0) output.failCheck();
    });
}
