// What was released before games named their own actions and results.
import { Button, summarise, summariser, type Run } from '@fourship/core/sim';
import { figures, formatNumber, t } from '@fourship/kit/sim';
import type { ButtonAction } from '@fourship/kit/view';
import type { PilotStanding } from './loop/pilot-standing.ts';

/** A game that declares no action may read core's `Button` bits, so their keys still set them. No screen lists them. */
export const RELEASED_ACTIONS: readonly ButtonAction[] = [
  { id: 'warp', bit: Button.warp, label: '', keys: ['Space'], secondKeys: ['Period'], pad: ['RB', 'RT'] },
  { id: 'decoy', bit: Button.decoy, label: '', keys: ['KeyQ'], secondKeys: ['Slash'], pad: ['LB', 'LT'] },
  { id: 'reload', bit: Button.reload, label: '', keys: ['KeyR'], pad: ['X'], automatic: true },
  { id: 'interact', bit: Button.interact, label: '', keys: ['KeyE'], secondKeys: ['Enter'], pad: ['A'], held: true },
];

/** Adds what plugins say of a pilot through core's `summariser`: further lines, or a whole card if there are no figures. */
export function withReleasedSummary(run: Run, standing: PilotStanding): PilotStanding {
  const pilot = summarise(run).pilots.find(({ slot }) => slot === standing.slot);
  if (!pilot || run.get(summariser) === summariser.fallback) return standing;
  const shown = [...standing.lines, ...standing.breakdowns.flatMap(({ rows }) => rows)];
  const further = pilot.stats.filter(({ label }) => !shown.some((line) => line.label === label));
  const lines = [...standing.lines, ...further];
  if (run.all(figures).length > 0) return { ...standing, lines };
  const rows = pilot.weapons.map(({ name, level, damage }) => ({
    label: t(name),
    note: level > 0 ? formatNumber(level) : undefined,
    value: Math.round(damage),
  }));
  return {
    slot: pilot.slot,
    figures: [
      t('Level {count}', { count: pilot.level }),
      t('{count, plural, one {# kill} other {# kills}}', { count: pilot.kills }),
    ],
    breakdowns: [...standing.breakdowns, { headings: [t('Weapon'), t('Damage')], rows }],
    lines,
  };
}

/** The fields of `window.fourship.state()` that come from core's summary. They are 0 in a game without them. */
export function releasedDebugState(run: Run | undefined): object {
  const summary = run && summarise(run);
  return {
    enemies: summary?.enemies ?? 0,
    pilots: summary?.pilots.map(({ slot, x, y, hp, level }) => ({ slot, x, y, hp, level })) ?? [],
  };
}
