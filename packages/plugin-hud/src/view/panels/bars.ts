import { isLive, sight, type Pilot } from '@fourship/core/sim';
import { pilotName, t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { bosses, enemyKinds, field, type Readout } from '@fourship/plugin-survival/contract';
import { bind, bindFill, bindFlag, bindText, named } from '../dom.ts';
import { colourClass, group, tagInCoop, type Crew, type Part } from '../part.ts';
import './bars.css';

/** A bar pulses below this share of health. */
const LOW_HEALTH = 0.3;

const BAR_STEPS = 400;

function amountOf({ down, parked }: Readonly<Pilot>, { hp, maxHp }: Readout, wide: boolean): string {
  if (parked) return t('AWAY');
  if (down) return t('DOWN');
  return wide ? `${Math.ceil(hp)} / ${Math.ceil(maxHp)}` : `${Math.ceil(hp)}`;
}

function createHealthBar(crew: Crew, slot: number): Part {
  const track = element('div', 'hud-track');
  const amount = element('span', 'hud-amount');
  const bar = element('div', `hud-bar ${colourClass(slot)}`, ...tagInCoop(crew, slot), track, amount);
  named(bar, 'meter', t('{pilot} health', { pilot: pilotName(slot) })).dataset.testid = `health-${slot + 1}`;
  const fill = bindFill(track, BAR_STEPS);
  const text = bindText(amount);
  const now = bind<number>((value) => (bar.ariaValueNow = String(value)));
  const most = bind<number>((value) => (bar.ariaValueMax = String(value)));
  const low = bindFlag(bar, 'data-low');
  const out = bindFlag(bar, 'data-out');
  return {
    element: bar,
    draw({ run }) {
      const pilot = run.pilots.slots[slot];
      const readout = run.get(field).readout(slot);
      const share = readout.hp / readout.maxHp;
      fill(pilot.down ? readout.revive : share);
      text(amountOf(pilot, readout, slot === crew.slots[0]));
      now(Math.ceil(readout.hp));
      most(Math.ceil(readout.maxHp));
      low(isLive(pilot) && share < LOW_HEALTH);
      out(!isLive(pilot));
    },
  };
}

/** One bar for all the bosses in sight. */
function createBossBar(): Part {
  const name = element('span', 'hud-boss-name');
  const track = element('div', 'hud-track');
  const bar = named(element('div', 'hud-boss', name, track), 'meter', t('Boss health'));
  bar.dataset.testid = 'boss-bar';
  const hidden = bindFlag(bar, 'hidden');
  const title = bindText(name);
  const fill = bindFill(track, BAR_STEPS);
  const percent = bind<number>((value) => (bar.ariaValueNow = String(value)));
  return {
    element: bar,
    draw({ run }) {
      const table = run.state(bosses);
      const names = new Set<string>();
      let hp = 0;
      let maxHp = 0;
      for (let row = 0; row < table.count; row++) {
        if (!run.get(sight).sees(table.x[row], table.y[row])) continue;
        names.add(t(run.content(enemyKinds)[table.kind[row]].name));
        hp += Math.max(0, table.hp[row]);
        maxHp += table.maxHp[row];
      }
      const share = maxHp > 0 ? hp / maxHp : 0;
      hidden(names.size === 0);
      title([...names].join(' + '));
      fill(share);
      percent(Math.ceil(share * 100));
    },
  };
}

/** The first pilot's health, the co-pilots' in one row beneath it, then the boss's. */
export function createBars(crew: Crew): Part {
  return group('hud-bars', [...crew.slots.map((slot) => createHealthBar(crew, slot)), createBossBar()]);
}
