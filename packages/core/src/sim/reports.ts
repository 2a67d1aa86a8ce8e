import { defineService, defineSlot, type Service, type Slot } from './host/slots.ts';
import type { Run, TickContext } from './run/context.ts';

/** One of a pilot's weapons, and what it has done. */
export interface WeaponSummary {
  readonly id: string;
  readonly name: string;
  readonly level: number;
  readonly damage: number;
}

/** How one pilot stands. */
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

/** How a run stands, for menus, commands and telemetry that know nothing of the game's rules. */
export interface RunSummary {
  readonly enemies: number;
  readonly peakEnemies: number;
  /** Bosses now on the field. */
  readonly bosses: number;
  /** By slot. */
  readonly pilots: readonly PilotSummary[];
}

/** The game's plugin provides this. Call it through `summarise`. */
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

/** How a run stands now. */
export function summarise(context: TickContext): RunSummary {
  return context.get(summariser)(context);
}

/** Something that is true between any two ticks. It returns what is wrong, if anything is. */
export type Invariant = (context: TickContext) => string | undefined;

/** What a soak checks. */
export const invariants: Slot<Invariant> = defineSlot('invariants');

/** Every invariant that the run now breaks, and every field of state that is not a finite number. */
export function findViolations(run: Run): string[] {
  const broken = run.all(invariants).flatMap((check) => check(run) ?? []);
  return [...run.findNonFinite().map((field) => `${field} is not a finite number`), ...broken];
}

/** `findViolations` costs several ticks, so this calls it only four times a second, and on a run's last tick. */
export function spotViolations(run: Run, isLast: boolean): string[] {
  return isLast || run.tick % 15 === 0 ? findViolations(run) : [];
}
