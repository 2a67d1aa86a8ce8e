import { defineBehaviour, readParams, type Behaviour, type ParamShape, type ParamsOf } from '@fourship/kit/sim';
import type { PerkBehaviour, PerkRow } from '@fourship/plugin-survival/contract';

/** A row, and the behaviour of the same id that it names. */
export interface Relic {
  readonly row: PerkRow;
  readonly behaviour: PerkBehaviour;
}

/** Declares a relic. Every param is written into its row, so that each setup has its own copy. */
export function defineRelic<Shape extends ParamShape>(
  row: Omit<PerkRow, 'behaviour'> & Required<Pick<PerkRow, 'rarity' | 'roles' | 'worksWith'>>,
  params: Shape,
  create: (params: ParamsOf<Shape>) => Omit<PerkBehaviour, keyof Behaviour>,
): Relic {
  return {
    row: { ...row, behaviour: row.id, params: readParams(params, row) },
    behaviour: defineBehaviour<PerkBehaviour, Shape>(row.id, params, create),
  };
}
