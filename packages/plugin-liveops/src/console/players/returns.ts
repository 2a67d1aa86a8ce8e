import type { PlayerDay } from '../../shared/visit.ts';

/** How many new players came back, over days given newest first. Today is not over, so its returns are left out. */
export function returnsAfter(days: readonly PlayerDay[], after: 1 | 7): { back: number; of: number } {
  const settled = days.slice(after + 1);
  return {
    back: settled.reduce((sum, day) => sum + ((after === 1 ? day.backAfter1 : day.backAfter7) ?? 0), 0),
    of: settled.reduce((sum, { newPlayers }) => sum + newPlayers, 0),
  };
}
