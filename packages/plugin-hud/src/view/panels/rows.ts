import { isLive } from '@fourship/core/sim';
import { pilotName, t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { art, field, type Art } from '@fourship/plugin-survival/contract';
import { bind, bindFill, bindFlag, bindText, icon, named, type BoundElement } from '../dom.ts';
import { atMost, colourClass, group, tagInCoop, type Crew, type Part } from '../part.ts';
import './rows.css';
import { createWeapons } from './weapons.ts';

const RING_STEPS = 24;
const XP_STEPS = 150;
const DRAWS_PER_SECOND = 20;

/** An icon and a number. */
function createStat(pictures: Art, id: string, label: string): BoundElement<string | number> {
  const value = element('span', '');
  const stat = element('span', `hud-stat hud-${id}`, icon(pictures.icon({ id })), value);
  return { element: named(stat, 'group', label), show: bindText(value) };
}

/** A ring that fills as an ability comes back, and lights up when it is ready. */
function createAbility(pictures: Art, id: string, label: string): BoundElement<number> {
  const ring = named(element('span', 'hud-ability', icon(pictures.icon({ id }))), 'img', label);
  const fill = bindFill(ring, RING_STEPS);
  const ready = bindFlag(ring, 'data-ready');
  return {
    element: ring,
    show(readiness) {
      fill(readiness);
      ready(readiness >= 1);
    },
  };
}

function createRow(crew: Crew, slot: number): Part {
  const pictures = crew.host.get(art);
  const weapons = createWeapons(pictures);
  const ammo = createStat(pictures, 'ammo', t('Ammo'));
  const damage = createStat(pictures, 'damage', t('Damage'));
  const pierce = createStat(pictures, 'pierce', t('Pierce'));
  const blast = createStat(pictures, 'blast', t('Blast'));
  const drones = createStat(pictures, 'drone', t('Drones'));
  const warp = createAbility(pictures, 'warp', t('Warp'));
  const decoy = createAbility(pictures, 'decoy', t('Decoy'));
  const levelNumber = element('span', 'hud-level');
  levelNumber.dataset.label = t('LV');
  const xpBar = element('div', 'hud-xp');
  const gauges = element(
    'div',
    'hud-gauges',
    element('div', 'hud-badge', ...tagInCoop(crew, slot), levelNumber),
    weapons.element,
    element('div', 'hud-stats', ...[ammo, damage, pierce, blast, drones].map((stat) => stat.element)),
    element('div', 'hud-abilities', warp.element, decoy.element),
  );
  const row = element('div', `hud-row ${colourClass(slot)}`, gauges, xpBar);
  named(row, 'group', t('{pilot} weapons', { pilot: pilotName(slot) })).dataset.testid = `weapons-${slot + 1}`;
  const level = bindText(levelNumber);
  const banked = bind<number>((cards) => (levelNumber.dataset.banked = String(cards)));
  const xp = bindFill(xpBar, XP_STEPS);
  const reload = bindFill(ammo.element, RING_STEPS);
  const reloading = bindFlag(ammo.element, 'data-reloading');
  const out = bindFlag(row, 'data-out');

  return {
    element: row,
    draw({ run }) {
      const readout = run.get(field).readout(slot);
      weapons.show(readout.weapons);
      const gun = readout.weapons.at(0);
      ammo.show(`${readout.ammo}/${readout.magazine}`);
      reload(readout.reload);
      reloading(readout.reload < 1);
      damage.show(Math.round(gun?.damage ?? 0));
      pierce.show(Math.round(gun?.pierce ?? 0));
      blast.show(Math.round(gun?.area ?? 0));
      drones.show(`${readout.dronesOut}/${readout.droneBay}`);
      warp.show(readout.warp);
      decoy.show(readout.decoy);
      level(readout.level);
      banked(readout.bankedCards);
      xp(readout.xp / readout.xpNeeded);
      out(!isLive(run.pilots.slots[slot]));
    },
  };
}

/** One row for each of these pilots: level and XP, weapons, the aimed gun's numbers, drones, and the warp and decoy. */
export function createRows(crew: Crew, slots: readonly number[]): Part {
  const rows = group(
    'hud-rows',
    slots.map((slot) => createRow(crew, slot)),
  );
  rows.element.style.setProperty('--rows', String(slots.length));
  return atMost(DRAWS_PER_SECOND, rows);
}
