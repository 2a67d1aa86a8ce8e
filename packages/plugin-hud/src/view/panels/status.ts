import { build, clockTime, MAX_PILOTS, ticksIn } from '@fourship/core/sim';
import { controls, type Controls } from '@fourship/core/view';
import { formatList, pilotName, t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { field } from '@fourship/plugin-survival/contract';
import { bind, bindFlag, bindText, named } from '../dom.ts';
import type { Crew, Part } from '../part.ts';

/** After this long the join hint fades to a whisper. */
const HINT_SECONDS = 60;

/** What a free pad's button will do, with a line break where the button's name goes. */
function padHint({ awaitingPads = [] }: Controls, pilots: number): string {
  if (awaitingPads.length === 0) return t('Press {button} on a pad to join', { button: '\n' });
  if (pilots === 1) return t('Press {button} on a pad to fly with it', { button: '\n' });
  const names = awaitingPads.map((slot) => pilotName(slot));
  return t('Press {button} on a pad to fly {pilots}', { button: '\n', pilots: formatList(names, 'disjunction') });
}

/** The clock and the join hint. Another plugin's scenario keeps time in its own way, and gets neither. */
export function createStatus({ host, slots }: Crew): Part {
  const players = host.get(controls);
  const timed = host.get(build).sim.find(({ id }) => id === 'survival')?.scenarios ?? [];
  const clock = named(element('div', 'hud-clock'), 'timer', t('Run time'));
  const button = element('kbd', '');
  const hint = element('div', 'hud-hint');
  const wording = bind<string>(() => {
    const [before, after] = padHint(players, slots.length).split('\n');
    hint.replaceChildren(before, button, after);
  });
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
      closed(!players.joinable || slots.length === MAX_PILOTS);
      wording(String(players.awaitingPads));
      buttonName(players.joinButton);
      late(seconds >= HINT_SECONDS);
    },
  };
}
