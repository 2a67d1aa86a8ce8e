import { downloadName } from '@fourship/kit/sim';
import { EXTENSION } from '../../sim/format/signature.ts';
import type { RunFacts } from '../library/entry.ts';

/** A download's name, such as `fourship-mission-2026-03-14-2105.fsreplay`, in local time. */
export function fileNameOf({ mode, startedAt }: RunFacts): string {
  const at = new Date(startedAt);
  const [month, day, hour, minute] = [at.getMonth() + 1, at.getDate(), at.getHours(), at.getMinutes()].map((part) =>
    String(part).padStart(2, '0'),
  );
  return downloadName(
    `${mode.replace(/[^\w-]+/g, '-')}-${at.getFullYear()}-${month}-${day}-${hour}${minute}${EXTENSION}`,
  );
}
