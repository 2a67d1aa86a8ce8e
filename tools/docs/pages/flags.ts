import { subcommands } from '@fourship/core/server';
import { runCommand } from '@fourship/kit/server';
import type { Command } from 'commander';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../paths.ts';
import type { Game } from '../game.ts';
import { code, table, type Page } from '../markdown.ts';

/** The real command, as a plugin that adds a subcommand is given it. */
async function programOf({ manifest, sim, server }: Game): Promise<Command> {
  const programs: Command[] = [];
  const reader = { id: 'manual', provides: [subcommands.fill((program) => void programs.push(program))] };
  await runCommand(['--help'], {
    build: { manifest, sim },
    server: [...server, reader],
    folder: pathToFileURL(ROOT),
    stdout: () => undefined,
    stderr: (text) => process.stderr.write(text),
  });
  return programs[0];
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function describe(command: Command, above: readonly string[] = []): string[] {
  const words = [...above, command.name()];
  if (command.commands.length > 0) return command.commands.flatMap((inner) => describe(inner, words));
  const help = command.createHelp();
  const described = command.registeredArguments.filter(({ description }) => description);
  return [
    `## ${words.join(' ')}`,
    `${capitalized(command.description())}.`,
    `\`\`\`sh\nnpx ${help.commandUsage(command)}\n\`\`\``,
    table(
      ['Takes', 'Meaning'],
      [
        ...described.map((argument) => [code(argument.name()), capitalized(help.argumentDescription(argument))]),
        ...command.options.map((option) => [code(option.flags), capitalized(help.optionDescription(option))]),
      ],
    ),
  ];
}

export async function flagsPage(game: Game): Promise<Page> {
  const { commands } = await programOf(game);
  const sorted = [...commands].sort((a, b) => a.name().localeCompare(b.name(), 'en'));
  return {
    path: 'flags.md',
    title: 'Subcommands and flags',
    blocks: [
      'Every subcommand of the full build. [The command](command.md) has the exit codes, and what `--json` prints.',
      ...sorted.flatMap((command) => describe(command)),
    ],
  };
}
