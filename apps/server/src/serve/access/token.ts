import { FourshipError } from '@fourship/core/sim';
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { inDataFolder } from '../data-folder.ts';

/** The console's token: the one given, or else the data folder's, which is made at first start. */
export function findToken(given: string | undefined, dataFolder: string): string {
  const fromEnvironment = given?.trim() ?? '';
  const token = fromEnvironment || inDataFolder(dataFolder, 'console-token', readOrMakeToken);
  if (/^[ -~]+$/.test(token)) return token;
  const source = fromEnvironment ? 'FOURSHIP_CONSOLE_TOKEN' : `The file console-token in ${dataFolder}`;
  throw new FourshipError(`${source} must be one line of plain ASCII, since it travels in a header.`);
}

function readOrMakeToken(file: string): string {
  const kept = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (kept !== '') return kept;
  const token = makeSecret();
  writeFileSync(file, `${token}\n`, { mode: 0o600 });
  return token;
}

/** 192 random bits that are safe in a header or a link. */
export function makeSecret(): string {
  return randomBytes(24).toString('hex');
}

/** Compares digests, so that the time taken tells neither the secret's length nor how much of it was right. */
export function isSameSecret(offered: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(offered), digest(secret));
}
