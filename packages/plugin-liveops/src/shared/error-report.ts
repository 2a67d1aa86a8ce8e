import type { Schema } from '@fourship/core/sim';
import * as z from 'zod/mini';

/** What bounds error reports: each one, those of one page, and those that the server keeps. */
export const ERROR_LIMITS = { message: 300, frames: 12, perPage: 10, kept: 500, days: 30 } as const;

/** A place in a script. Lines and columns count from 1. */
export interface StackPlace {
  /** A report has a built script's name with no folder. A source map turns that into a source file's path. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The source's own line, where a source map has it. */
  readonly code?: string;
}

/** All that the game tells its server of an error. */
export interface ErrorReport {
  /** Names the page's files. Empty for a page that was not built. */
  readonly build: string;
  /** With its type in front: "TypeError: …". */
  readonly message: string;
  /** From where it was thrown, outwards. */
  readonly stack: readonly StackPlace[];
  /** The plugin that was switched off for it. */
  readonly plugin?: string;
}

/** How often an error was met in one build. Times are ISO 8601. */
export interface Sightings {
  readonly build: string;
  readonly count: number;
  readonly firstAt: string;
  readonly lastAt: string;
}

/** A row of `GET /api/errors`: the reports that are one bug, with the newest one's words and stack. */
export interface ErrorGroup extends Omit<ErrorReport, 'build'>, Omit<Sightings, 'build'> {
  readonly id: string;
  /** The most recently seen first. */
  readonly builds: readonly Sightings[];
}

const position = z.int32().check(z.gte(1));

/** Checks a report, and drops any field that it does not name. */
export const errorReportSchema: Schema<ErrorReport> = z.object({
  build: z.string().check(z.regex(/^[0-9a-f]{0,64}$/)),
  message: z.string().check(z.maxLength(ERROR_LIMITS.message)),
  stack: z
    .array(z.object({ file: z.string().check(z.regex(/^[\w-][\w.-]{0,99}\.js$/)), line: position, column: position }))
    .check(z.maxLength(ERROR_LIMITS.frames)),
  plugin: z.optional(z.string().check(z.regex(/^[\w@./-]{1,100}$/))),
});
