import { FourshipError, messageOf } from '@fourship/core/sim';
import { SOURCE_MAPS } from '@fourship/kit/server';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { findPackage } from './choose-plugins.ts';
import { COMMAND_CHUNKS } from './vite-configs.ts';

const PARTS = ['game', 'console', 'cli.js', COMMAND_CHUNKS, SOURCE_MAPS];

/** The file in which a build describes itself. */
export const RECORD = '.fourship-build.json';

/** What `describeBuild` said of a bundle, in its folder. */
export const REPORT_FILE = 'report.txt';

/** What a build was made from. */
export interface BuildRecord {
  readonly sources?: string;
  /** Names its plugins and its server. */
  readonly variant?: string;
  /** The flags that it was made with. */
  readonly options?: object;
  readonly report?: string;
}

/** The record of the build in a folder. It is empty when there is none, or the last one did not finish. */
export function readRecord(folder: string): BuildRecord {
  try {
    return JSON.parse(readFileSync(join(folder, RECORD), 'utf8')) as BuildRecord;
  } catch {
    return {};
  }
}

/** Refuses a folder that cannot be written, or in which a build would replace something that is not from a build. */
export function requireUsableFolder(root: string, out: string): void {
  const isOurs = out === join(root, 'dist') || existsSync(join(out, RECORD));
  const inTheWay = PARTS.find((part) => existsSync(join(out, part)));
  if (!isOurs && inTheWay !== undefined) {
    throw new FourshipError(`${join(out, inTheWay)} is not from a build and would be replaced: choose another --out.`);
  }
  try {
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, RECORD), '', { flag: 'a' });
  } catch (error) {
    throw new FourshipError(`Cannot write the build to ${out}: ${messageOf(error)}`);
  }
}

/** Puts a build in a folder, in place of an earlier one and of nothing else. */
export function installBuild(root: string, from: string, out: string, record: BuildRecord): void {
  requireUsableFolder(root, out);
  writeFileSync(join(out, RECORD), '{}');
  for (const part of PARTS) {
    rmSync(join(out, part), { recursive: true, force: true });
    cpSync(join(from, part), join(out, part), { recursive: true });
  }
  if (!out.startsWith(join(root, sep))) readyForNode(out);
  writeFileSync(join(out, RECORD), JSON.stringify(record));
}

/** Outside the project, Node needs telling that cli.js is a module, and where the SQLite driver is. */
function readyForNode(out: string): void {
  if (!existsSync(join(out, 'package.json'))) writeFileSync(join(out, 'package.json'), '{ "type": "module" }\n');
  const driver = join('node_modules', 'libsql');
  if (existsSync(join(out, driver))) return;
  mkdirSync(join(out, 'node_modules'), { recursive: true });
  rmSync(join(out, driver), { force: true });
  symlinkSync(dirname(createRequire(findPackage('@fourship/server')).resolve('libsql')), join(out, driver), 'junction');
}
