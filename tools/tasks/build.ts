import { buildIfStale, type BuildOptions } from '../build/build-all.ts';
import { addBuildFlags, scriptFlags } from '../flags.ts';

/** `npm run build`. */
export default async function build(args: string[]): Promise<void> {
  const flags = addBuildFlags(scriptFlags('build', 'Writes game/, console/ and cli.js.')).parse(args, { from: 'user' });
  const { report } = await buildIfStale(flags.opts<BuildOptions>());
  console.log(report);
}
