import { createHash } from 'node:crypto';
import type { ErrorReport } from '../../shared/error-report.ts';

const CONTENT_HASH = /-[\w-]{8}\.js$/;

/**
 * The same id for reports of one bug, in any build: those with the same words apart from numbers, thrown from the same
 * line of the game's own source, wherever that line has moved to.
 */
export function groupOfError({ message, stack, plugin }: ErrorReport): string {
  const culprit = stack.find(({ code }) => code !== undefined) ?? stack.at(0);
  const marks = [message.replace(/\d+/g, '0'), culprit?.file.replace(CONTENT_HASH, ''), culprit?.code, plugin];
  return createHash('sha256').update(JSON.stringify(marks)).digest('hex').slice(0, 16);
}
