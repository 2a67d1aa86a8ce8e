import { scriptFlags } from '@fourship/build';
import { runNx } from '../run-nx.ts';
import { succeeds, tool } from '../run-program.ts';

/** `npm run lint`. */
export default function lint(args: string[]): void {
  const paths = scriptFlags('lint', 'Runs ESLint.').argument('[paths...]').parse(args, { from: 'user' }).args;
  // The rule for the edges between packages reads the graph that this leaves, and is silent without it.
  const graphed = runNx(['show', 'projects'], { stdio: ['ignore', 'ignore', 'inherit'] });
  if (!graphed || !succeeds(tool('eslint', 'eslint', ...paths))) process.exitCode = 1;
}
