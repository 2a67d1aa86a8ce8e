import {
  createRun,
  createSetup,
  joinCommand,
  tunablesOf,
  withOverrides,
  type CrewMember,
  type Setup,
  type SimPlugin,
  type TunableSource,
} from '@fourship/core/sim';
import { survivalData, type Difficulty, type Rules as GameRules } from '@fourship/plugin-survival/contract';
import { randomInt } from 'node:crypto';
import type { Party } from '../../protocol/party.ts';
import { Refused } from '../../protocol/refusals.ts';
import { fingerprintOf, ROOM_SCENARIO } from '../../protocol/seat-request.ts';

/** What the rooms of one process play. */
export interface Rules {
  readonly sim: readonly SimPlugin[];
  readonly tunables: TunableSource;
  /** A client must have the same. */
  readonly fingerprint: string;
  /** The setup of a new run, with the tunables that are published now. */
  setUp(crew: readonly CrewMember[], difficulty: Difficulty): Setup;
  /** Throws `Refused` unless the game would let each of these pilots join. */
  checkParty(party: Party): void;
}

/** Nobody pauses a room, so a level-up shields its pilot instead. */
const ROOM_RULES: Partial<GameRules> = { levelUp: 'shield' };

/** The rules of this build's rooms. */
export function createRules(
  sim: readonly SimPlugin[],
  tunables: TunableSource,
  nextSeed: () => number = () => randomInt(2 ** 32),
): Rules {
  const request = { scenario: ROOM_SCENARIO, data: { [survivalData.plugin]: ROOM_RULES } };
  // Loadouts are tried on this run, so the game's own check is the only one.
  const fittingRoom = createRun(sim, createSetup(sim, { ...request, seed: 0 }));
  const untouched = fittingRoom.snapshot();
  return {
    sim,
    tunables,
    fingerprint: fingerprintOf(sim),
    setUp: (crew, difficulty) =>
      createSetup(sim, {
        ...request,
        crew,
        seed: nextSeed(),
        options: { difficulty },
        tunables: withOverrides(tunablesOf(sim), tunables.current().values),
      }),
    checkParty(party) {
      for (const { loadout } of party) {
        fittingRoom.restore(untouched);
        fittingRoom.step({ inputs: [], commands: [joinCommand.create({ loadout })] });
        const refusal = fittingRoom.refusals.at(0);
        if (refusal) throw new Refused('invalid', refusal.reason);
      }
    },
  };
}
