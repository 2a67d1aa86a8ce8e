import { FourshipError } from '@fourship/core/sim';
import { runChild } from './run-child.ts';

/** What the commands that install share. */
export interface InstallOptions {
  readonly registry?: string;
  readonly progress: (line: string) => void;
}

// No package of Fourship's needs an install script, and a plugin that is then refused must not have run one.
const FLAGS = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--no-color', '--loglevel=error'];

/** The cause of a failure, from the many lines that npm prints. */
export function describeNpmFailure(printed: string): string {
  const lines = printed
    .split(/\r?\n/)
    .map((line) => line.replace(/^npm (error|ERR!) ?/, '').trim())
    .filter((line) => line !== '');
  const report = lines.join('\n');
  const clash = /^Could not resolve dependency:\n\w+ (\S+)@"(.*)" from (\S+)/m.exec(report);
  const found = /^Found: \S+@(\d\S*)/m.exec(report)?.[1];
  if (clash && found) return `${clash[3]} needs ${clash[1]} ${clash[2]}, and this project has ${found}.`;
  const cause = lines.find((line) => !/^(code|syscall|errno|path|dest) |^npm warn/i.test(line)) ?? 'nothing';
  return `npm says: ${cause.replace(/\.$/, '')}.`;
}

/** Runs npm in a project. A failure is an error that names its cause. */
export async function npm(
  root: string,
  action: 'install' | 'uninstall',
  packages: readonly string[],
  flags: readonly string[] = [],
): Promise<void> {
  const { succeeded, stderr } = await runChild('npm', [action, ...FLAGS, ...flags, '--', ...packages], root);
  if (!succeeded) throw new FourshipError(describeNpmFailure(stderr), { code: 'install-failed' });
}
