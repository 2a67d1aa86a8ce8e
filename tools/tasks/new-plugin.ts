import { succeeds, tool } from '../run-program.ts';

/** `npm run new-plugin -- ID`: the Nx generator, by a shorter name. */
export default function newPlugin(args: string[]): void {
  const generator = './tools/generators/generators.json:plugin';
  // The generator links the package with npm, whose warnings would bury the list of new files.
  const env = { ...process.env, npm_config_loglevel: 'error' };
  if (!succeeds(tool('nx', 'nx', 'generate', generator, '--no-interactive', ...args), { env })) process.exitCode = 2;
}
