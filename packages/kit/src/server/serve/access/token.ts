import { FourshipError, readTextFile } from '@fourship/core/sim';
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { inDataFolder } from '../data-folder.ts';

/** A token travels in a header, and proxies refuse long ones. */
const MAX_TOKEN_LENGTH = 1024;

/** The console's token: the one given, or else the data folder's, which is made at first start. */
export function findToken(given: string | undefined, dataFolder: string): string {
  const fromEnvironment = given?.trim() ?? '';
  const token = fromEnvironment || inDataFolder(dataFolder, 'console-token', readOrMakeToken);
  if (token.length <= MAX_TOKEN_LENGTH && /^[ -~]+$/.test(token)) return token;
  const source = fromEnvironment ? 'FOURSHIP_CONSOLE_TOKEN' : `The file console-token in ${dataFolder}`;
  throw new FourshipError(`${source} must be one line of plain ASCII, of at most ${MAX_TOKEN_LENGTH} characters.`);
}

function readOrMakeToken(file: string): string {
  const kept = existsSync(file) ? readTextFile(readFileSync(file), `The file ${file}`).trim() : '';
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
