import { build, type Host, type Run } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import type { Clip } from '../contract/index.ts';
import { libraryOf } from './library/library-of.ts';
import { rewinds } from './rewind/rewinds.ts';

/** All that the library has of a run, and the moment that its results rewind to. */
export async function recordingOf(host: Host, run: Run): Promise<Clip | undefined> {
  const { driver } = host.get(shell);
  const shown = driver?.run === run ? driver : undefined;
  const library = libraryOf(host);
  const row = library.rowOf(run, shown?.runId);
  if (row === undefined) return undefined;
  const earlier = host.get(rewinds).get(run)?.moments.rewind(host.get(build).sim) ?? run;
  return {
    setup: run.setup,
    names: run.pilots.slots.map(({ slot }) => shown?.nameOf?.(slot)),
    moment: { time: earlier.time, snapshot: earlier.snapshot() },
    file: await library.load(row),
  };
}
