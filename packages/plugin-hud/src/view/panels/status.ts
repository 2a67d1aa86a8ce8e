import { build, clockTime, MAX_PILOTS, ticksIn } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { field } from '@fourship/plugin-survival/contract';
import { bindFlag, bindText, element, named } from '../dom.ts';
import type { Crew, Part } from '../part.ts';

/** After this long the join hint fades to a whisper. */
const HINT_SECONDS = 60;

/** The clock and the join hint. Another plugin's scenario keeps time in its own way, and gets neither. */
export function createStatus({ host, slots }: Crew): Part {
  const timed = host.get(build).sim.find(({ id }) => id === 'survival')?.scenarios ?? [];
  const clock = named(element('div', 'hud-clock'), 'timer', 'Run time');
  const button = element('kbd', '');
  const hint = element('div', 'hud-hint', 'Press ', button, ' on a pad to join');
  const status = element('div', 'hud-status', clock, hint);
  const time = bindText(clock);
  const buttonName = bindText(button);
  const untimed = bindFlag(status, 'hidden');
  const closed = bindFlag(hint, 'hidden');
  const late = bindFlag(hint, 'data-late');
  return {
    element: status,
    draw({ run }) {
      const shown = timed.some(({ id }) => id === run.setup.scenario);
      untimed(!shown);
      if (!shown) return;
      const seconds = Math.floor(run.get(field).clock());
      time(clockTime(ticksIn(seconds)));
      closed(!host.get(controls).joinable || slots.length === MAX_PILOTS);
      buttonName(host.get(controls).joinButton);
      late(seconds >= HINT_SECONDS);
    },
  };
}
