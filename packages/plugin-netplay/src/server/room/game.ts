import {
  createRun,
  createSetup,
  joinCommand,
  originOf,
  keysOf,
  usableValues,
  type CrewMember,
  type JsonObject,
  type LiveValues,
  type Setup,
  type SimPlugin,
  type TunableSource,
} from '@fourship/core/sim';
import type { RoomReferee } from '@fourship/kit/server';
import { composeSlot, roomHooks } from '@fourship/kit/sim';
import { randomInt } from 'node:crypto';
import { modesOf, sampleSetup, type Mode, type ModeChoice } from '../../protocol/modes.ts';
import type { Party } from '../../protocol/party.ts';
import { Refused } from '../../protocol/refusals.ts';
import { fingerprintOf } from '../../protocol/seat-request.ts';

/** What the rooms of one process play. */
export interface RoomGame {
  readonly sim: readonly SimPlugin[];
  readonly modes: readonly Mode[];
  readonly tunables: TunableSource;
  /** May pin a run's setup, and follow its frames. */
  readonly referee?: RoomReferee;
  /** A client must have the same. */
  readonly fingerprint: string;
  /** A new run's setup, with a room's live values. A loadout that the mode refuses is left out. */
  setUp(crew: readonly CrewMember[], choice: ModeChoice, live?: LiveValues): Setup;
  /** Throws `Refused` unless some mode would let each of these pilots join. */
  checkParty(party: Party): void;
}

/** Says why a run would refuse a loadout, if it would. */
type LoadoutCheck = (loadout: JsonObject | undefined) => string | undefined;

/** Loadouts are tried on a run that is kept for it, so the game's own check is the only one. */
function createLoadoutCheck(sim: readonly SimPlugin[], setup: Setup): LoadoutCheck {
  const trial = createRun(sim, setup);
  const untouched = trial.snapshot();
  return (loadout) => {
    trial.restore(untouched);
    trial.step({ inputs: [], commands: [joinCommand.create({ loadout })] });
    return trial.refusals.at(0)?.reason;
  };
}

/** Gathers what this build's plugins declare for rooms. */
export function createRoomGame(
  sim: readonly SimPlugin[],
  tunables: TunableSource,
  nextSeed: () => number = () => randomInt(2 ** 32),
): RoomGame {
  const modes = modesOf(sim);
  const hooks = composeSlot(sim, roomHooks).owned(roomHooks);
  const data = Object.fromEntries(hooks.flatMap(({ plugin, value }) => (value.data ? [[plugin, value.data]] : [])));
  const checks = new Map(modes.map((mode) => [mode.id, createLoadoutCheck(sim, { ...sampleSetup(sim, mode), data })]));
  return {
    sim,
    modes,
    tunables,
    fingerprint: fingerprintOf(sim),
    setUp(crew, { mode, options }, live = tunables.current()) {
      const values = usableValues(keysOf(sim), live.values);
      const request = { scenario: mode, options, data, seed: nextSeed(), tunables: values, origin: originOf(live) };
      // Live content may refuse what the stock content allows, as when a free hull is given a price.
      const isStock = Object.keys(values).length === 0;
      const check = isStock ? checks.get(mode) : createLoadoutCheck(sim, createSetup(sim, request));
      const admitted = crew.map((member) => (check?.(member.loadout) ? { ...member, loadout: {} } : member));
      return createSetup(sim, { ...request, crew: admitted });
    },
    checkParty(party) {
      for (const { loadout } of party) {
        const causes = [...checks.values()].map((check) => check(loadout));
        if (!causes.includes(undefined)) throw new Refused('invalid', {}, causes[0]);
      }
    },
  };
}
