import { currentLocale, t } from '@fourship/kit/sim';
import type { Board } from '../../shared/documents.ts';
import { KIND_NAMES } from '../../shared/kinds.ts';

const HOUR_MS = 3_600_000;

/** What tells a board from the others of its kind: its day, or its sector. */
export function whichBoard({ kind, sector, opensAt }: Board): string {
  if (kind === 'all-time') return t(sector?.name ?? KIND_NAMES[kind]);
  return new Date(opensAt).toLocaleDateString(currentLocale(), { day: 'numeric', month: 'short', timeZone: 'UTC' });
}

/** A board's kind, and which it is. */
export function nameBoard(board: Board): string {
  return t('{label}: {value}', { label: t(KIND_NAMES[board.kind]), value: whichBoard(board) });
}

/** How long a daily or weekly board has left. */
export function timeLeft(closesAt: string, now: number): string {
  const hours = (Date.parse(closesAt) - now) / HOUR_MS;
  if (hours <= 0) return t('Closed');
  const [amount, unit] =
    hours >= 48
      ? [hours / 24, 'day' as const]
      : hours >= 1
        ? [hours, 'hour' as const]
        : [Math.max(1, hours * 60), 'minute' as const];
  return t('Closes {when}', { when: new Intl.RelativeTimeFormat(currentLocale()).format(Math.floor(amount), unit) });
}

/** A size of crew. */
export function crewOf(count: number): string {
  return t('{count, plural, one {# pilot} other {# pilots}}', { count });
}
