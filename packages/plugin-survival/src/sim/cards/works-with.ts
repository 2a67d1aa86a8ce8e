import { ELEMENTS, type Card, type NamedRow, type WeaponRow } from '../../contract/index.ts';
import { outfitOf } from '../pilots/outfit.ts';
import type { World } from '../world.ts';

const MOST_SHOWN = 3;

type Gear = NamedRow & Partial<Pick<WeaponRow, 'element' | 'evolves'>>;

/** An evolution answers to its weapon's id too. */
const wants = ({ worksWith = [] }: Gear, { id, element, evolves }: Gear): boolean =>
  worksWith.some((name) => name === id || name === element || name === evolves?.weapon);

function react({ catalogue }: World, { element: a = 'none' }: Gear, { element: b = 'none' }: Gear): boolean {
  return catalogue.reactionOf[ELEMENTS.indexOf(a) * 8 + ELEMENTS.indexOf(b)] >= 0;
}

/** A teammate's gear counts only through its element, since nothing else of theirs reaches this pilot's fight. */
export function worksWith(world: World, slot: number, card: Gear): NonNullable<Card['worksWith']> {
  const { weapons, passives, perks } = outfitOf(world, slot);
  const hull = world.catalogue.hulls.rows[world.ships[slot].hull];
  const gear: Gear[] = [hull, ...[...weapons, ...passives, ...perks].map(({ row }) => row)];
  const own = gear.filter(
    (row) =>
      row !== card &&
      row.id !== card.evolves?.weapon &&
      (wants(card, row) || wants(row, card) || react(world, card, row)),
  );
  const crew = world.context.pilots.present
    .filter((pilot) => pilot.slot !== slot)
    .flatMap((pilot) => outfitOf(world, pilot.slot).weapons.map(({ row }) => ({ row, slot: pilot.slot })))
    .filter(({ row }) => react(world, card, row) || card.worksWith?.includes(row.element));
  const mine = own.slice(0, MOST_SHOWN - Math.min(1, crew.length)).map((row) => ({ row, slot }));
  return [...mine, ...crew].slice(0, MOST_SHOWN);
}
