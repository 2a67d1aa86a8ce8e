import { ticksIn } from '@fourship/core/sim';

/** The largest replay that can be entered. Fifteen minutes of four pilots take at most 1 MB. */
export const MAX_FILE_BYTES: number = 3 * 1024 * 1024;

/** The longest run, in minutes on the game's clock. */
export const MAX_MINUTES = 30;

/** The most frames in a run, with those for which a level-up held it. */
export const MAX_TICKS: number = ticksIn(2 * 3600);

/** How far an overloaded room may fall behind the clock, in all, and still count as timed. */
export const MAX_LOST_TICKS: number = ticksIn(10);

/** The longest name, in UTF-16 units. */
export const MAX_NAME_LENGTH = 24;

/** The most rows in one answer. */
export const MAX_PAGE_ROWS = 100;

/** How long a room's run can be entered for, once it has ended. */
export const ROOM_RUN_KEPT_MS = 3_600_000;
