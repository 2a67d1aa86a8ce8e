import { build, keysOf, type Host, type JsonObject, type TunableValues } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { hullChoices, liveValues, loadoutOfPlayer, pilotChoices, type HullChoice } from '@fourship/kit/view';
import type { LobbySlot } from '../protocol/lobby.ts';
import { sampleSetup, type Mode } from '../protocol/modes.ts';
import type { Party } from '../protocol/party.ts';

/** A hull that was picked in the lobby. It stands until the player's outfitters name another, as a shop does. */
interface LobbyHull {
  readonly id: string;
  readonly insteadOf: unknown;
}

/** The players at this screen, with the names and hulls that they have chosen. */
export class LocalParty {
  private readonly host: Host;
  private readonly picked = new Map<number, LobbyHull>();
  private readonly hullsByMode = new Map<string, readonly HullChoice[]>();
  /** The players, with the latest to join last. */
  private arrivals: number[] = [];

  private constructor(host: Host) {
    this.host = host;
  }

  static async load(host: Host): Promise<LocalParty> {
    await pilotChoices(host).refresh();
    return new LocalParty(host);
  }

  /** The party as a room is told it. */
  describe(): Party {
    const { players } = this.host.get(controls);
    this.arrivals = [...new Set([...this.arrivals, ...players])].filter((player) => players.includes(player));
    return players.map((player) => ({ name: this.nameOf(player), loadout: this.loadoutOf(player) }));
  }

  /** Drops the latest players to have joined, until no more than `size` are left. */
  shrinkTo(size: number): void {
    for (const player of this.arrivals.splice(size)) this.host.get(controls).removePlayer(player);
  }

  nameOf(player: number): string {
    return pilotChoices(this.host).nameOf(player);
  }

  rename(player: number, name: string): void {
    void pilotChoices(this.host).rename(player, name);
  }

  loadoutOf(player: number): JsonObject {
    const outfit = this.outfit(player);
    if (this.picked.get(player)?.insteadOf !== outfit.hull) this.picked.delete(player);
    const hull = this.picked.get(player)?.id;
    return hull === undefined ? outfit : { ...outfit, hull };
  }

  /** Every hull of a mode that is switched on. The first is the default, and a game that has no hulls has none. */
  hullsOf(mode: Mode, switches: TunableValues = {}): readonly HullChoice[] {
    const { get } = this.host;
    const { sim } = get(build);
    // The switches are the room's, and the prices are those of this player's hangar.
    const { values } = liveValues(this.host);
    const content = keysOf(sim).filter(({ key, cell }) => cell && key in values);
    const wanted = { ...Object.fromEntries(content.map(({ key }) => [key, values[key]])), ...switches };
    const asked = JSON.stringify([mode.id, wanted]);
    const hulls = this.hullsByMode.get(asked) ?? get(hullChoices)(sampleSetup(sim, mode, wanted));
    this.hullsByMode.set(asked, hulls);
    return hulls;
  }

  chooseHull(player: number, id: string): void {
    this.picked.set(player, { id, insteadOf: this.outfit(player).hull });
  }

  /** After a reload, the seat has the hulls that were chosen before it. */
  adoptHulls(seated: readonly LobbySlot[]): void {
    for (const { member, hull } of seated) {
      const player = this.host.get(controls).players.at(member);
      if (player !== undefined && hull !== '') this.chooseHull(player, hull);
    }
  }

  private outfit(player: number): JsonObject {
    return loadoutOfPlayer(this.host, player);
  }
}
