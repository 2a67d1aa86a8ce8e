import { defineEvent, defineNumbers, definePerPilot, DT, hypot, ticksIn, tunable } from '@fourship/core/sim';
import type { EventType, Pilot, Point, Slice, TickContext, Tunable } from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import { belt, HILL_RADIUS } from './belt.ts';

/** How many hills win a run. */
export const HILLS_TO_WIN = 8;

/** How long one hill takes. */
export const holdTime: Tunable = tunable('Hill.HOLD_TIME', {
  label: 'Time to take a hill',
  description: 'How long the crew must have somebody on a hill.',
  group: 'Hill',
  unit: 's',
  default: 15,
  min: 0.1,
  max: 60,
  trial: { id: 'hill', label: 'A bot takes a hill', scenario: 'hill', ticks: 1500 },
});

/** The hills that the crew has taken, and the ticks for which it has held the next. */
export const score: Slice<{ taken: number; held: number }> = defineNumbers('hill.score', { taken: 0, held: 0 });

/** Each pilot's own time on the hills. */
export const reigns: Slice<readonly { seconds: number }[]> = definePerPilot('hill.reigns', { seconds: 0 });

/** The crew took the hill at this place. */
export const hillTaken: EventType<Point> = defineEvent('hill.taken', { x: 0, y: 0 });

/** The hill to hold now, and the pilots who are on it. */
export function currentHill({ get, state, pilots }: TickContext): Point & { readonly holders: Pilot[] } {
  const { hills } = get(belt);
  const { x, y } = hills[state(score).taken % hills.length];
  return { x, y, holders: pilots.live().filter((pilot) => hypot(pilot.x - x, pilot.y - y) < HILL_RADIUS) };
}

/** A hill that has been held for long enough is taken. It gives its holders a card, and the next one lights up. */
export function holdHill(context: TickContext): void {
  const { x, y, holders } = currentHill(context);
  const crew = context.state(score);
  for (const { slot } of holders) context.state(reigns)[slot].seconds += DT;
  if (holders.length === 0 || ++crew.held < ticksIn(context.tuned(holdTime))) return;
  crew.held = 0;
  Object.assign(context.events(hillTaken).add(), { x, y });
  if (++crew.taken === HILLS_TO_WIN) context.end('won');
  else for (const pilot of holders) context.get(field).grantCard(pilot);
}
