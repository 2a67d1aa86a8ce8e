import { parseStack } from 'error-stack-parser-es/lite';
import { ERROR_LIMITS, type ErrorReport, type StackPlace } from '../../shared/error-report.ts';
import { scrub } from '../../shared/scrub.ts';

/** Scrubbing reads this much, so that a name which straddles the limit is still found. */
const SCRUBBED_LENGTH = 2000;

const BUILT_SCRIPT = /^https?:.*\/assets\/([\w-][\w.-]{0,99}\.js)$/;
const EXTENSION_SCRIPT = /^[\w-]+-extension:|^webkit-masked-url:/;

function wordsOf(error: unknown): string {
  if (error instanceof Error) return `${error.name}: ${error.message}`;
  // Anything else that was thrown may be any of the game's data.
  return typeof error === 'string' ? error : `Something that is no Error was thrown: ${typeof error}`;
}

/** An error without anything of the player's. Undefined for one that a browser's extension threw. */
export function describeThrown(
  error: unknown,
  privateWords: Iterable<string>,
): Pick<ErrorReport, 'message' | 'stack'> | undefined {
  const frames = error instanceof Error && error.stack ? parseStack(error.stack) : [];
  if (EXTENSION_SCRIPT.test(frames.at(0)?.file ?? '')) return undefined;
  // Only the names of the game's own scripts: any other frame has an address in it.
  const stack = frames.flatMap(({ file: address = '', line, col: column }): StackPlace[] => {
    const file = BUILT_SCRIPT.exec(address)?.[1];
    return file && line && column ? [{ file, line, column }] : [];
  });
  return {
    message: scrub(wordsOf(error).slice(0, SCRUBBED_LENGTH), privateWords).slice(0, ERROR_LIMITS.message),
    stack: stack.slice(0, ERROR_LIMITS.frames),
  };
}
