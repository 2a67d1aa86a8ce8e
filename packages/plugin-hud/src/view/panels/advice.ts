import { isLive, type Host } from '@fourship/core/sim';
import { controls, type Moment } from '@fourship/core/view';
import { formatList, pilotName, t } from '@fourship/kit/sim';
import { element, togglesHolds } from '@fourship/kit/view';
import { field } from '@fourship/plugin-survival/contract';
import { bind } from '../dom.ts';
import type { Crew, Part } from '../part.ts';

/** What this screen's players need to know while a pilot is down, or nothing. */
export function adviceFor(host: Pick<Host, 'get'>, { run, driver }: Pick<Moment, 'run' | 'driver'>): string {
  const { present } = run.pilots;
  if (run.held || run.outcome !== 'running' || !present.some(({ down }) => down)) return '';
  const namesOf = (pilots: typeof present): string =>
    formatList(pilots.map(({ slot }) => pilotName(slot, driver.nameOf?.(slot))));
  const secondsLeft = run.get(field).secondsToLoss();
  if (secondsLeft !== undefined) {
    const away = present.filter(({ down, parked }) => parked && !down);
    return t(
      '{names} {count, plural, one {is} other {are}} away. The run is lost in {seconds} s unless somebody comes back.',
      { names: namesOf(away), count: away.length, seconds: Math.ceil(secondsLeft) },
    );
  }
  const wrecks = present.filter(({ down, parked }) => down && !parked);
  const helpers = present.filter((pilot) => isLive(pilot) && driver.isHuman(pilot.slot));
  if (wrecks.length === 0 || helpers.length === 0) return '';
  const buttons = new Set(helpers.map(({ slot }) => host.get(controls).hint('interact', slot)));
  const values = { names: namesOf(wrecks), count: wrecks.length, button: formatList([...buttons], 'disjunction') };
  return helpers.every(({ slot }) => host.get(togglesHolds)(slot))
    ? t(
        '{names} {count, plural, one {is down. Fly to the wreck} other {are down. Fly to a wreck}} and press {button}.',
        values,
      )
    : t(
        '{names} {count, plural, one {is down. Fly to the wreck} other {are down. Fly to a wreck}} and hold {button}.',
        values,
      );
}

/** One line on how to revive, or on what the run is waiting for. */
export function createAdvice({ host }: Crew): Part {
  const line = element('p', 'hud-advice');
  line.dataset.testid = 'advice';
  const show = bind<string>((words) => Object.assign(line, { textContent: words, hidden: words === '' }));
  return { element: line, draw: (moment) => show(adviceFor(host, moment)) };
}
