import type { TickContext } from '@fourship/core/sim';
import {
  perkBehaviours,
  perkKinds,
  type PerkBehaviour,
  type PerkKind,
  type PerkRack,
  type PerkRow,
} from '../../contract/index.ts';
import { named, readRows } from '../catalogue.ts';

/** One kind of perk in a run: its rows, what each does, and who has which. */
export interface PerkFamily {
  readonly kind: PerkKind;
  readonly rows: readonly PerkRow[];
  readonly behaviours: readonly PerkBehaviour[];
  readonly racks: readonly PerkRack[];
}

/** In the order of their ids, since a card's code holds its family's index. */
export function readFamilies(context: TickContext): PerkFamily[] {
  const kinds = [...context.all(perkKinds)].sort((a, b) => (a.id < b.id ? -1 : 1));
  return kinds.map((kind) => {
    const rows = readRows(context, kind.table);
    const behaviours = rows.map((row) => named(context, perkBehaviours, row.behaviour, row));
    return { kind, rows, behaviours, racks: context.state(kind.racks) };
  });
}

/** The indexes of the rows that a rack holds. */
export const heldRows = ({ rows, count }: PerkRack): number[] => rows.slice(0, count);
