import { buildIfStale, type BuildOptions } from '../build/build-all.ts';
import { addBuildFlags, scriptFlags } from '../flags.ts';
import { serveBuild } from '../serve-build.ts';

const SERVE_FLAGS = ['--port', '--host', '--lan', '--public-url', '--data', '--redis', '--database', '--trust-proxy'];

/** `npm start`. */
export default async function start(args: string[]): Promise<void> {
  const flags = addBuildFlags(
    scriptFlags(
      'start',
      `Builds if need be, then serves. It also takes the flags of \`fourship serve\`: ${SERVE_FLAGS.join(', ')}.`,
      SERVE_FLAGS,
    ),
  )
    .allowUnknownOption()
    .allowExcessArguments()
    .parse(args, { from: 'user' });
  const { out, report, fresh } = await buildIfStale(flags.opts<BuildOptions>());
  if (fresh) console.error(report);
  serveBuild(out, flags.args);
}
