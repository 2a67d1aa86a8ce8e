import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StackPlace } from '../../shared/error-report.ts';

const MAX_CODE_LENGTH = 160;

/** Turns places in built scripts into places in their sources. One that no map covers is left as it is. */
export type ReadStack = (stack: readonly StackPlace[]) => Promise<StackPlace[]>;

function inSource(map: TraceMap, place: StackPlace): StackPlace {
  const { source, line, column } = originalPositionFor(map, { line: place.line, column: place.column - 1 });
  if (source === null) return place;
  const code = sourceContentFor(map, source)?.split('\n', line).at(-1)?.trim().slice(0, MAX_CODE_LENGTH);
  return { file: source, line, column: column + 1, code };
}

/** A script's name holds a hash of its content, so the maps of any number of builds can lie together. */
export function createStackReader(folders: readonly string[]): ReadStack {
  // Only maps that were found are kept, so this grows no larger than the folders, and a new map needs no restart.
  const maps = new Map<string, TraceMap>();

  async function mapOf(script: string): Promise<TraceMap | undefined> {
    for (const folder of folders) {
      if (maps.has(script)) break;
      await readFile(join(folder, `${script}.map`), 'utf8')
        .then((text) => maps.set(script, new TraceMap(text)))
        .catch(() => undefined);
    }
    return maps.get(script);
  }

  return async (stack) => {
    const places: StackPlace[] = [];
    for (const place of stack) {
      const map = await mapOf(place.file);
      places.push(map ? inSource(map, place) : place);
    }
    return places;
  };
}
