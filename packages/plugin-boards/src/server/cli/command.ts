import { wholeNumber } from '@fourship/core/server';
import { MAX_PILOTS, type Host } from '@fourship/core/sim';
import { addSetting, withServerFlags } from '@fourship/kit/server';
import type { Command } from 'commander';
import { MAX_PAGE_ROWS } from '../../shared/limits.ts';
import { WORKER_COMMAND } from '../proof/prover.ts';
import type { EnterFlags } from './enter.ts';
import type { FlyFlags } from './fly.ts';
import type { ShowFlags } from './show.ts';

/** `fourship boards`. */
export function addBoardsCommand(program: Command, host: Host): void {
  const boards = program.command('boards').description("fly, enter and show a server's leaderboards");
  const pilots = wholeNumber('--pilots', 1, MAX_PILOTS);
  const onBoard = (name: string, description: string): Command =>
    withServerFlags(boards.command(name))
      .description(description)
      .argument('<board>', "daily, weekly, a sector's board such as sector-open, or an id such as daily-2026-03-14");

  onBoard('fly', "have bots fly a board's setup, and record it")
    .argument('<file>', 'the replay to write')
    .option('--pilots <n>', 'how many bots', pilots, 1)
    .option('--set <key=value>', 'change a value, which the board will refuse; may be repeated', addSetting)
    .action(async (board: string, file: string, flags: FlyFlags) =>
      (await import('./fly.ts')).fly(host, board, file, flags),
    );
  onBoard('enter', 'send a replay to a board, and wait for the verdict')
    .argument('<file>', 'the replay')
    .option('--name <text>', 'the name on the board', 'Pilot')
    .option('--data <dir>', "a local server's data folder, for its token if FOURSHIP_CONSOLE_TOKEN is unset")
    .addHelpText('after', "\nExits with 1 if the run is refused. A run with bots needs an editor's token.")
    .action(async (board: string, file: string, flags: EnterFlags) =>
      (await import('./enter.ts')).enter(host, board, file, flags),
    );
  onBoard('show', 'list the top of a board')
    .option('--pilots <n>', 'the size of crew', pilots, 1)
    .option('--top <n>', 'how many rows', wholeNumber('--top', 1, MAX_PAGE_ROWS), MAX_PAGE_ROWS)
    .action(async (board: string, flags: ShowFlags) => (await import('./show.ts')).show(host, board, flags));
  boards.command(WORKER_COMMAND, { hidden: true }).action(async () => (await import('../proof/work.ts')).work(host));
}
