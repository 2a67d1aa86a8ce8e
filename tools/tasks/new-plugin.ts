import { succeeds, tool } from '../run-program.ts';

/** `npm run new-plugin -- ID`: the Nx generator, by a shorter name. */
export default function newPlugin(args: string[]): void {
  const generator = './tools/generators/generators.json:plugin';
  if (!succeeds(tool('nx', 'nx', 'generate', generator, '--no-interactive', ...args))) process.exitCode = 2;
}
