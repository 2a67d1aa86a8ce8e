import { cssColour } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { BUILD_SLOTS, type Armament, type Art } from '@fourship/plugin-survival/contract';
import { bind, icon, named, type BoundElement } from '../dom.ts';

function createSlot(pictures: Art, weapon: Armament | undefined): HTMLElement {
  if (!weapon) return element('span', 'hud-weapon');
  const { row, level, maxLevel } = weapon;
  const slot = element(
    'span',
    'hud-weapon',
    icon(pictures.icon(row)),
    element('b', '', row.evolves ? '★' : `${level}`),
  );
  slot.style.color = cssColour(pictures.colour(row));
  slot.style.setProperty('--fill', String(level / maxLevel));
  slot.toggleAttribute('data-top', level === maxLevel);
  return named(slot, 'img', t('{name}, level {level}', { name: t(row.name), level }));
}

/** A pilot's six weapon slots, with icons and levels. A top level is gold, and an evolution has a star. */
export function createWeapons(pictures: Art): BoundElement<readonly Armament[]> {
  const list = element('div', 'hud-weapons');
  const show = bind<readonly Armament[]>((weapons) =>
    list.replaceChildren(...Array.from({ length: BUILD_SLOTS }, (_, index) => createSlot(pictures, weapons.at(index)))),
  );
  return { element: list, show };
}
