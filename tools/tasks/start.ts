import { buildIfStale, type BuildOptions } from '../build/build-all.ts';
import { addBuildFlags, scriptFlags } from '../flags.ts';
import { serveBuild } from '../serve-build.ts';

/** `npm start`. */
export default async function start(args: string[]): Promise<void> {
  const flags = addBuildFlags(
    scriptFlags('start', 'Builds if need be, then serves. Other flags go to `fourship serve`.'),
  )
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' });
  const { out, report, fresh } = await buildIfStale(flags.opts<BuildOptions>());
  if (fresh) console.error(report);
  serveBuild(out, flags.args);
}
