// Released names for what each game now declares itself.
import { defineService, type Service } from './host/slots.ts';
import type { TickContext } from './run/context.ts';

/** @deprecated Use `Button` from survival's contract, or declare your own with the kit's `actions`. */
export const Button = { warp: 1, decoy: 2, reload: 4, interact: 8, autoAim: 16 } as const;

/** @deprecated Give a `Breakdown` through the kit's `pilotDetails`. */
export interface WeaponSummary {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly damage: number;
}

/** @deprecated Use the kit's `figures` and `pilotDetails`. */
export interface PilotSummary {
  readonly slot: number;
  readonly x: number;
  readonly y: number;
  readonly hp: number;
  readonly level: number;
  readonly kills: number;
  /** The hull's id. */
  readonly hull: string;
  readonly weapons: readonly WeaponSummary[];
  /** Further lines for the pause and results screens, ready to show. */
  readonly stats: readonly { readonly label: string; readonly value: string }[];
}

/** @deprecated Use the kit's `figures`. */
export interface RunSummary {
  readonly enemies: number;
  readonly peakEnemies: number;
  /** Bosses now on the field. */
  readonly bosses: number;
  /** By slot. */
  readonly pilots: readonly PilotSummary[];
}

/** @deprecated Fill the kit's `figures` and `pilotDetails`. */
export const summariser: Service<(context: TickContext) => RunSummary> = defineService<
  (context: TickContext) => RunSummary
>('summariser', ({ pilots }) => ({
  enemies: 0,
  peakEnemies: 0,
  bosses: 0,
  pilots: pilots.slots
    .filter(({ present }) => present)
    .map(({ slot, x, y }) => ({ slot, x, y, hp: 0, level: 0, kills: 0, hull: '', weapons: [], stats: [] })),
}));

/** @deprecated Use the kit's `readFigures`. */
export function summarise(context: TickContext): RunSummary {
  return context.get(summariser)(context);
}
