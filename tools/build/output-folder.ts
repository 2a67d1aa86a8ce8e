import { FourshipError, messageOf } from '@fourship/core/sim';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.ts';
import { COMMAND_CHUNKS } from './vite-configs.ts';

/** What a build leaves in its folder about itself. */
export interface BuildRecord {
  readonly fingerprint?: string;
  readonly options?: object;
  readonly report?: string;
}

const RECORD = '.fourship-build.json';
const PARTS = ['game', 'console', 'cli.js', COMMAND_CHUNKS];

/** The record of the build in this folder. It is empty when there is none, or the last one did not finish. */
export function readRecord(out: string): BuildRecord {
  try {
    return JSON.parse(readFileSync(join(out, RECORD), 'utf8')) as BuildRecord;
  } catch {
    return {};
  }
}

export function writeRecord(out: string, record: BuildRecord): void {
  writeFileSync(join(out, RECORD), JSON.stringify(record));
}

/** Clears an earlier build out of a folder, and nothing else, and readies it for `cli.js` to run from. */
export function prepareFolder(out: string): void {
  const isOurs = out === join(ROOT, 'dist') || existsSync(join(out, RECORD));
  const inTheWay = PARTS.find((part) => existsSync(join(out, part)));
  if (!isOurs && inTheWay !== undefined) {
    throw new FourshipError(`${join(out, inTheWay)} is not from a build and would be replaced: choose another --out.`);
  }
  try {
    mkdirSync(out, { recursive: true });
    writeRecord(out, {});
  } catch (error) {
    throw new FourshipError(`Cannot write the build to ${out}: ${messageOf(error)}`);
  }
  for (const part of PARTS) rmSync(join(out, part), { recursive: true, force: true });
  if (out.startsWith(ROOT)) return;

  // Outside the checkout, Node needs telling that cli.js is a module, and where the SQLite driver is.
  if (!existsSync(join(out, 'package.json'))) writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
  const driver = join('node_modules', 'better-sqlite3');
  if (existsSync(join(out, driver))) return;
  mkdirSync(join(out, 'node_modules'), { recursive: true });
  rmSync(join(out, driver), { force: true });
  symlinkSync(join(ROOT, driver), join(out, driver), 'junction');
}
