import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { catalogueFile, readCatalogue, type Messages } from './catalogues.ts';
import { findPlaceholderFault } from './placeholders.ts';

/** A catalogue, and the messages that it should hold. */
export interface Wanted {
  readonly folder: string;
  readonly tag: string;
  readonly english: readonly string[];
}

/** Something wrong with one message of one catalogue. */
export interface Fault {
  readonly file: string;
  readonly kind: 'missing' | 'stale' | 'broken';
  readonly english: string;
  /** What a stale message said, or how a broken one is broken. */
  readonly detail?: string;
}

/** What a catalogue lacks, holds in vain, or has wrong. */
export function reviewCatalogue({ folder, tag, english: wanted }: Wanted): Fault[] {
  const [file, held, used] = [catalogueFile(folder, tag), readCatalogue(folder, tag), new Set(wanted)];
  const unusable = wanted.flatMap((english): Fault[] => {
    const translation = held.get(english);
    if (!translation?.trim()) return [{ file, kind: 'missing', english }];
    const detail = findPlaceholderFault(english, translation);
    return detail === undefined ? [] : [{ file, kind: 'broken', english, detail }];
  });
  const stale = [...held].filter(([english]) => !used.has(english));
  return [...unusable, ...stale.map(([english, detail]): Fault => ({ file, kind: 'stale', english, detail }))];
}

/** Makes a catalogue list just its messages. A new one is taken from `known`, or left empty. */
export function updateCatalogue({ folder, tag, english: wanted }: Wanted, known: Messages): void {
  const [file, held] = [catalogueFile(folder, tag), readCatalogue(folder, tag)];
  if (wanted.length === 0) return rmSync(file, { force: true });
  const entries = wanted.map((english) => [english, (held.get(english)?.trim() ? held : known).get(english) ?? '']);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
}
