import { runNx } from '../run-nx.ts';

/** `npm run new-plugin -- ID`: the Nx generator, by a shorter name. */
export default function newPlugin(args: string[]): void {
  const generator = './tools/generators/generators.json:plugin';
  // The generator links the package with npm, whose warnings would bury the list of new files.
  const env = { FOURSHIP_INSTALLING: '1', npm_config_loglevel: 'error' };
  if (!runNx(['generate', generator, '--no-interactive', ...args], { env })) process.exitCode = 2;
}
