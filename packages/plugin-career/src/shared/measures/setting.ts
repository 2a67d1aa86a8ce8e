import { TICKS_PER_SECOND } from '@fourship/core/sim';
import { figures } from '@fourship/kit/sim';
import { enemyKinds, field } from '@fourship/plugin-survival/contract';
import type { Measure, Tally } from '../../contract/index.ts';

/** Short of the win, a run that has reached its last boss has come this far. */
const LAST_STRETCH_PERCENT = 90;

/** Whoever joins for the last moments has not won it. */
function victoryOf({ run, seconds }: Tally): number {
  const scene = run.get(field);
  const { rules } = scene;
  if ((seconds + 1) * TICKS_PER_SECOND < run.time / 2) return 0;
  if (run.outcome === 'won') return 100;
  return rules.seconds > 0 ? Math.floor(Math.min(1, scene.clock() / rules.seconds) * LAST_STRETCH_PERCENT) : 0;
}

/** Which run it is, how far it has come, and what is in it. */
export const setting: Measure = {
  each: ({ add }) => add('seconds'),
  read(tally) {
    const { run, slots, note } = tally;
    const { rules, arena, enemies } = run.get(field);
    const { heat } = run.setup.options;
    note(`mode:${run.setup.scenario}`);
    note(`difficulty:${rules.difficulty}`);
    if (arena.sector !== undefined) note(`sector:${arena.sector}`);
    if (typeof heat === 'number' && run.revision('heat') > 0) note('heat', heat);
    note('victory', victoryOf(tally));
    for (const kind of new Set(enemies.kind.subarray(0, enemies.count)))
      note(`enemy:${run.content(enemyKinds)[kind].id}`);
    for (const { id, of, read } of run.all(figures))
      for (const slot of of === 'run' ? [0] : slots) note(`figure:${id}`, read(run, slot));
  },
};
