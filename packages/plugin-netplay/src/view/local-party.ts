import { build, createSetup, type Host, type JsonObject } from '@fourship/core/sim';
import { controls, outfitters, storage } from '@fourship/core/view';
import { hulls, type HullRow, type Loadout } from '@fourship/plugin-survival/contract';
import { tidyName, type Party } from '../protocol/party.ts';
import { ROOM_SCENARIO } from '../protocol/seat-request.ts';
import { loadNames, saveName } from './pilot-names.ts';

/** The players at this screen, with the names and hulls that they have chosen. */
export class LocalParty {
  /** Every hull in this build. The first is the default. */
  readonly hulls: readonly HullRow[];
  private readonly host: Host;
  private readonly names: string[];
  private readonly chosenHulls = new Map<number, string>();

  private constructor(host: Host, names: string[]) {
    this.host = host;
    this.names = names;
    this.hulls = createSetup(host.get(build).sim, { seed: 0, scenario: ROOM_SCENARIO }).content[hulls.key] as HullRow[];
  }

  static async load(host: Host): Promise<LocalParty> {
    return new LocalParty(host, await loadNames(host.get(storage)));
  }

  /** The party as a room is told it. */
  describe(): Party {
    return this.host.get(controls).players.map((player) => {
      const hull = this.chosenHulls.get(player);
      return { name: this.names.at(player) ?? '', loadout: { ...this.outfit(player), ...(hull && { hull }) } };
    });
  }

  /** The hulls that a player has unlocked. */
  hullsFor(player: number): HullRow[] {
    const { unlockedHulls } = this.outfit(player) as Loadout;
    return this.hulls.filter(({ id, price }) => price === undefined || (unlockedHulls?.includes(id) ?? true));
  }

  rename(player: number, name: string): void {
    this.names[player] = tidyName(name);
    void saveName(this.host.get(storage), player, this.names[player]);
  }

  chosenHull(player: number): string | undefined {
    return this.chosenHulls.get(player) || undefined;
  }

  chooseHull(player: number, hull: string): void {
    this.chosenHulls.set(player, hull);
  }

  private outfit(player: number): JsonObject {
    return this.host.all(outfitters).reduce((loadout, outfit) => ({ ...loadout, ...outfit(this.host, player) }), {});
  }
}
