import { ticksIn, type Host } from '@fourship/core/sim';
import { controls, type Layer, type Moment } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { createStandings } from '@fourship/kit/view';
import { score } from '../sim/state.ts';
import { rules } from '../sim/tunables.ts';

/** Everybody's points, and at first how to play. */
export default function createScoreboard(host: Host, root: HTMLElement): Layer {
  const show = createStandings(host, root);

  function draw({ run, driver }: Moment): void {
    const target = run.tuned(rules.target);
    const own = driver.localPilots.find((slot) => driver.isHuman(slot));
    const rows = run.pilots.present.map(({ slot, bot }) => ({
      slot,
      name: bot ? t('{name} bot', { name: pilotName(slot) }) : pilotName(slot, driver.nameOf?.(slot)),
      value: run.state(score).points[slot],
    }));
    const notes = [t('A goal wins 2 points, and costs its keeper 1.')];
    if (own !== undefined)
      notes.push(t('Press {button} to lunge at the puck.', { button: host.get(controls).hint('smash', own) }));
    show({ title: t('First to {target}', { target }), rows, target, notes: run.time < ticksIn(12) ? notes : [] });
  }

  return { draw };
}
