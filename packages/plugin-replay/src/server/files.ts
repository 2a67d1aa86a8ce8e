import { terminal } from '@fourship/core/server';
import { build, FourshipError, type Host } from '@fourship/core/sim';
import { blame } from '@fourship/kit/server';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { ClassicChoices } from '../sim/classic/classic-replay.ts';
import { replayDocument } from '../sim/format/replay-document.ts';
import { cutShortNotice, readReplay } from '../sim/read-replay.ts';
import type { Replay } from '../sim/replay.ts';

/** The flags of every `replay` subcommand. */
export interface ReplayFlags extends ClassicChoices {
  readonly json?: boolean;
}

/** Does something to a file, and turns the system's refusal into one sentence. */
export function withFile<T>(verb: 'read' | 'write', path: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === undefined) throw error;
    return blame(`Cannot ${verb} ${path}`)(error);
  }
}

/** Reads a file or a pipe, giving up as soon as it is larger than a replay may be. */
export function readLimited(path: string): Uint8Array {
  return withFile('read', path, () => {
    const file = openSync(path, 'r');
    try {
      replayDocument.checkSize(fstatSync(file).size, path);
      const pieces: Buffer[] = [];
      const buffer = Buffer.alloc(1 << 20);
      for (let total = 0, count = readSync(file, buffer); count > 0; count = readSync(file, buffer)) {
        replayDocument.checkSize((total += count), path);
        pieces.push(Buffer.from(buffer.subarray(0, count)));
      }
      return Buffer.concat(pieces);
    } finally {
      closeSync(file);
    }
  });
}

/** Reads a replay of either form, and says so if it is cut short. */
export function loadReplay(host: Host, path: string, choices: ClassicChoices): Replay {
  const replay = readReplay(host.get(build).sim, readLimited(path), path, choices);
  if (replay.cutShort) host.get(terminal).progress(cutShortNotice(path, replay.end.tick - replay.start.tick));
  return replay;
}

/** Refuses to write over the file that is being read, under whatever name. */
export function checkNotSame(source: string, target: string): void {
  const [from, to] = [source, target].map((path) =>
    withFile('write', path, () => statSync(path, { bigint: true, throwIfNoEntry: false })),
  );
  if (from?.isFile() && from.ino === to?.ino && from.dev === to.dev) {
    throw new FourshipError(`${target} is the file being read: choose another name to write to.`);
  }
}
