import { NO_WEAPON, type PerkBehaviour, type PerkKind, type PerkRack, type PerkRow } from '../../contract/index.ts';
import { Tally } from '../state.ts';
import { heldRows, type PerkFamily } from './families.ts';

/** A held perk with its hooks. All have one shape, which keeps the loops over them quick. */
export class FittedPerk {
  readonly tally: number = Tally.other;
  readonly weapon: number = NO_WEAPON;
  readonly owner: number;
  readonly row: PerkRow;
  readonly kind: PerkKind;
  readonly act: PerkBehaviour['act'];
  readonly killed: PerkBehaviour['killed'];
  readonly shotHit: PerkBehaviour['shotHit'];
  readonly deals: PerkBehaviour['deals'];
  readonly suffers: PerkBehaviour['suffers'];
  readonly #rack: PerkRack;
  readonly #place: number;

  constructor({ kind, rows, behaviours, racks }: PerkFamily, slot: number, place: number) {
    const index = racks[slot].rows[place];
    this.owner = slot;
    this.row = rows[index];
    this.kind = kind;
    ({
      act: this.act,
      killed: this.killed,
      shotHit: this.shotHit,
      deals: this.deals,
      suffers: this.suffers,
    } = behaviours[index]);
    this.#rack = racks[slot];
    this.#place = place;
  }

  get memory(): number {
    return this.#rack.memory[this.#place];
  }

  set memory(value: number) {
    this.#rack.memory[this.#place] = value;
  }
}

export function fitPerks(families: readonly PerkFamily[], slot: number): FittedPerk[] {
  return families.flatMap((family) =>
    heldRows(family.racks[slot]).map((_, place) => new FittedPerk(family, slot, place)),
  );
}
