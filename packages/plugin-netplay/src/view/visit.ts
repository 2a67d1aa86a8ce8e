import { build, type Host } from '@fourship/core/sim';
import { controls, shell, type Controls, type Shell } from '@fourship/core/view';
import type { Mirror } from '../client/mirror.ts';
import { RoomClient } from '../client/room-client.ts';
import type { Lobby } from '../protocol/lobby.ts';
import { heldToken, holdSeat, reloadInto } from './held-seat.ts';
import { invitationTo, type Invitation } from './invitation.ts';
import { newsOf } from './lobby-news.ts';
import { LocalParty } from './local-party.ts';
import { RoomDriver } from './room-driver.ts';
import { lobbyScreen, openOnlineMenu } from './screens.ts';
import { visits } from './visits.ts';

/** Changes to the party within this time go as one message, so a held key stays inside the room's limit. */
const PARTY_DELAY_MS = 150;

/** This page's time in one room. It shows the lobby or the run, whichever the room calls for, until the player leaves. */
export class Visit {
  readonly client: RoomClient;
  readonly party: LocalParty;
  readonly invitation: Invitation;
  driver: RoomDriver | undefined;
  private readonly shell: Shell;
  private readonly controls: Controls;
  private readonly stops: (() => void)[] = [];
  private closeLobby: (() => void) | undefined;
  private lastLobby: Lobby;
  private players: string;
  private partyTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(host: Host, url: string, client: RoomClient, party: LocalParty) {
    const { code, publicUrl } = client.connection.grant;
    this.client = client;
    this.party = party;
    this.invitation = invitationTo(code, { page: location.href, server: url, publicUrl });
    this.shell = host.get(shell);
    this.controls = host.get(controls);
    this.lastLobby = client.lobby;
    this.players = this.controls.players.join();
  }

  /** Takes a seat in the room with this code, or in a new one. Nothing shows until `begin`. Throws `Refused`. */
  static async join(host: Host, url: string, code: string | undefined): Promise<Visit> {
    const party = await LocalParty.load(host);
    const token = code && heldToken(code);
    const client = await RoomClient.join(host.get(build).sim, { url, code, token, party: party.describe() });
    return new Visit(host, url, client, party);
  }

  begin(): void {
    const { client } = this;
    holdSeat(client.connection.grant);
    reloadInto(client.code);
    client.onNotice = (text) => this.shell.notify(text);
    this.stops.push(
      client.onChange(() => this.follow()),
      this.controls.onChange(() => this.followPlayers()),
    );
    // After a reload, the seat has the hulls that were chosen before it.
    for (const { seat, member, hull } of client.lobby.slots) {
      const player = this.controls.players.at(member);
      if (seat === client.seat && player !== undefined) this.party.chooseHull(player, hull);
    }
    this.openLobby();
    this.follow();
  }

  openLobby(): void {
    this.closeLobby?.();
    this.closeLobby = this.shell.open(lobbyScreen, this, { onBack: () => this.back() });
    if (this.client.lobby.flying) return;
    this.controls.joinable = true;
    this.sendParty();
  }

  /** Closes the lobby: back to the run or its results if there is one, and otherwise out of the room. */
  back(): void {
    if (!this.driver) return this.leave();
    this.closeLobby?.();
    this.driver.seatPlayers();
  }

  /** Gives the seat up, and goes back to the title. */
  leave(): void {
    this.finish();
    this.shell.quit();
  }

  /** Tells the room who is at this screen now. */
  sendParty(): void {
    this.partyTimer ??= setTimeout(() => {
      this.partyTimer = undefined;
      if (!this.client.lobby.flying) this.client.send({ type: 'party', party: this.party.describe() });
    }, PARTY_DELAY_MS);
  }

  private follow(): void {
    const { connection, mirror, lobby, seat } = this.client;
    if (connection.ending) {
      const problem = connection.ending.message;
      this.leave();
      openOnlineMenu(this.shell, { problem });
      return;
    }
    if (this.driver && lobby !== this.lastLobby)
      newsOf(this.lastLobby, lobby, seat).forEach((line) => this.shell.notify(line));
    // Players may have dropped out during the run, and the host can start the next without seeing the lobby.
    if (this.lastLobby.flying && !lobby.flying) this.sendParty();
    this.lastLobby = lobby;
    if (mirror === this.driver?.mirror) return;
    if (mirror) return this.show(mirror);
    this.driver = undefined;
    this.shell.quit();
    this.openLobby();
  }

  private show(mirror: Mirror): void {
    visits.set(mirror.run, this);
    const shown = this.driver?.mirror;
    const ended = mirror.run.outcome !== 'running';
    if (this.driver && shown?.number === mirror.number && (shown.run.outcome === 'running' || ended)) {
      this.driver.mirror = mirror;
      return;
    }
    // Whoever comes back between runs wants the lobby, and not old results.
    if (ended && !this.driver) return;
    const driver: RoomDriver = new RoomDriver(this.client, mirror, this.controls, () => {
      // The shell has put it away for something else, such as the title.
      if (this.driver === driver) this.finish();
    });
    this.driver = driver;
    this.shell.play(driver, { observed: true, pausable: false, again: () => this.again() });
    driver.seatPlayers();
  }

  private again(): void {
    if (this.client.isHost) return this.client.start();
    this.client.send({ type: 'ready', ready: true });
    this.openLobby();
  }

  private followPlayers(): void {
    const players = this.controls.players.join();
    if (players === this.players) return;
    this.players = players;
    if (this.client.lobby.flying) this.driver?.seatPlayers();
    else this.sendParty();
  }

  private finish(): void {
    this.driver = undefined;
    for (const stop of this.stops.splice(0)) stop();
    this.client.leave();
    const reason = this.client.connection.ending?.reason;
    if (reason === 'replaced') holdSeat(undefined);
    // A player who is told to reload must find their room afterwards.
    if (reason !== 'outdated') reloadInto(undefined);
  }
}
