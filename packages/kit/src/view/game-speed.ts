import { defineService, type Host, type Run, type Service } from '@fourship/core/sim';
import * as z from 'zod/mini';
import { runNotes, type Note } from './run-notes.ts';

/**
 * How fast a run at this screen goes, where 1 is full speed. Only the time between ticks changes, so its replay is like any
 * other. A room and a replay keep their own time. A plugin may provide it.
 */
export const gameSpeed: Service<() => number> = defineService('view.game-speed', () => 1);

const SLOWED: Note<{ slowed: boolean }> = {
  key: 'game.slowed',
  schema: z.object({ slowed: z.boolean() }),
  fresh: () => ({ slowed: false }),
};

/** For whoever steps a run below full speed. */
export function noteSlowed({ get }: Pick<Host, 'get'>, run: Run): void {
  get(runNotes).of(run, SLOWED).slowed = true;
}

/** Whether any of a run was flown below full speed, before a Continue too. */
export function wasSlowed({ get }: Pick<Host, 'get'>, run: Run): boolean {
  return get(runNotes).of(run, SLOWED).slowed;
}
