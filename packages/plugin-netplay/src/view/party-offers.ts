import type { Controls, Shell } from '@fourship/core/view';
import { describeError } from '@fourship/kit/sim';
import type { RoomClient } from '../client/room-client.ts';
import type { Refused } from '../protocol/refusals.ts';
import type { LocalParty } from './local-party.ts';
import type { RunOnShow } from './run-on-show.ts';

/** The party is looked at this often. Any plugin may change what a player brings, and none has to say so. */
const CHECK_MS = 200;

/** What the offers are made from. */
export interface OfferParts {
  readonly client: RoomClient;
  readonly party: LocalParty;
  readonly onShow: RunOnShow;
  readonly controls: Controls;
  readonly shell: Shell;
}

/** Keeps a room told of who wants to fly from this screen, and deals with those whom it has no place for. */
export class PartyOffers {
  private readonly parts: OfferParts;
  private wantsToFly: boolean;

  constructor(parts: OfferParts, wantsToFly: boolean) {
    this.parts = parts;
    this.wantsToFly = wantsToFly || parts.client.seated > 0;
  }

  /** Offers until the returned function is called. */
  keepUp(): () => void {
    const timer = setInterval(() => this.offer(), CHECK_MS);
    const stopListening = this.parts.client.refused.on((refusal) => this.hearRefusal(refusal));
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }

  offer(): void {
    const { client, party, onShow, controls } = this.parts;
    if (!this.wantsToFly) return;
    const described = party.describe();
    const lineUp = client.lobby.flying ? onShow.flown?.lineUp : undefined;
    client.offerParty(lineUp?.map((player) => described[controls.players.indexOf(player)]) ?? described);
  }

  /** For a spectator. */
  takeSeat(): void {
    this.wantsToFly = true;
    this.offer();
  }

  private hearRefusal(refusal: Refused): void {
    const { client, party, shell } = this.parts;
    shell.notify(describeError(refusal));
    if (client.seated === 0) {
      this.wantsToFly = false;
      client.connection.party = [];
      // The room takes a party whole or not at all, so whoever has no place must not stay in it.
    } else if (refusal.reason === 'full') party.shrinkTo(Number(refusal.values.space));
  }
}
