import { build, type Host } from '@fourship/core/sim';
import { controls, shell, type Controls, type Question, type Screen, type Shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { confirm, keepPrivate } from '@fourship/kit/view';
import type { Mirror } from '../client/mirror.ts';
import { RoomClient } from '../client/room-client.ts';
import type { Lobby } from '../protocol/lobby.ts';
import { modesLeftOn, modesOf, type Mode } from '../protocol/modes.ts';
import type { Refused } from '../protocol/refusals.ts';
import { heldToken, holdSeat, reloadInto } from './held-seat.ts';
import { invitationTo, type Invitation } from './invitation.ts';
import { LocalParty } from './local-party.ts';
import { RoomDriver } from './room-driver.ts';
import { newsOf } from './room-news.ts';
import { roomOfRun, type RunRoom } from './room-of-run.ts';

/** The party is looked at this often. Any plugin may change what a player brings, and none has to say so. */
const PARTY_CHECK_MS = 200;

/** The screens that a session moves between. */
export interface SessionScreens {
  readonly lobby: Screen<RoomSession>;
  /** Tells the player why they are no longer in the room. */
  readonly cutOff: (code: string, problem: string) => void;
}

interface SessionParts {
  readonly url: string;
  readonly client: RoomClient;
  readonly party: LocalParty;
  readonly screens: SessionScreens;
}

/** This page's time in one room. It shows the lobby or the run, whichever the room calls for, until the player leaves. */
export class RoomSession implements RunRoom {
  readonly client: RoomClient;
  readonly party: LocalParty;
  readonly modes: readonly Mode[];
  readonly invitation: Invitation;
  private readonly host: Host;
  private readonly shell: Shell;
  private readonly controls: Controls;
  private readonly screens: SessionScreens;
  private readonly stops: (() => void)[] = [];
  private driver: RoomDriver | undefined;
  private closeLobbyScreen: (() => void) | undefined;
  private seen: { readonly lobby: Lobby; readonly seat: number };

  private constructor(host: Host, { url, client, party, screens }: SessionParts) {
    const { code, publicUrl } = client.connection.grant;
    this.client = client;
    this.party = party;
    this.modes = modesOf(host.get(build).sim);
    this.invitation = invitationTo(code, { page: location.href, server: url, publicUrl });
    this.host = host;
    this.shell = host.get(shell);
    this.controls = host.get(controls);
    this.screens = screens;
    this.seen = { lobby: client.lobby, seat: client.seat };
  }

  /** Takes a seat in the room with this code, or in a new one. Nothing shows until `begin`. Throws `Refused`. */
  static async join(host: Host, url: string, code: string | undefined, screens: SessionScreens): Promise<RoomSession> {
    const party = await LocalParty.load(host);
    host.get(keepPrivate)([code ?? '', ...party.describe().map(({ name }) => name)]);
    const token = code && heldToken(code);
    const client = await RoomClient.join(host.get(build).sim, { url, code, token, party: party.describe() });
    return new RoomSession(host, { url, client, party, screens });
  }

  /** The modes that the room's next run may be. */
  get nextModes(): readonly Mode[] {
    return modesLeftOn(this.host.get(build).sim, this.modes, this.client.lobby.switches ?? {});
  }

  get unmanned(): readonly number[] {
    return this.driver?.unmanned ?? [];
  }

  begin(): void {
    const { client, party } = this;
    holdSeat(client.connection.grant);
    reloadInto(client.code);
    party.adoptHulls(client.lobby.slots.filter(({ seat }) => seat === client.seat));
    const partyCheck = setInterval(() => client.offerParty(party.describe()), PARTY_CHECK_MS);
    this.stops.push(
      () => clearInterval(partyCheck),
      client.changed.on(() => this.follow()),
      client.refused.on((refusal) => this.hearRefusal(refusal)),
      this.controls.onChange(() => client.lobby.flying && this.driver?.followPlayers()),
      this.shell.guardLeaving(() => this.leavingQuestion()),
    );
    this.openLobby();
    this.follow();
  }

  openLobby(): void {
    this.closeLobby();
    const close = this.shell.open(this.screens.lobby, this, {
      onBack: () => void this.back(),
      // The shell has closed it for something else, such as a replay, and nothing of the room is left on show.
      onClose: () => this.closeLobbyScreen === close && !this.driver && this.finish(),
    });
    this.closeLobbyScreen = close;
    if (!this.client.lobby.flying) this.controls.joinable = true;
  }

  /** Closes the lobby: back to the run or its results if there is one, and otherwise, once asked, out of the room. */
  async back(): Promise<void> {
    if (this.driver) {
      this.closeLobby();
      this.driver.seatPlayers();
    } else if (await this.shell.mayLeave()) this.leave();
  }

  /** Gives the seat up, and goes back to the title. */
  leave(): void {
    this.finish();
    this.shell.quit();
  }

  /** For the host: starts a run with the party as it is this moment. One that is under way is ended only once asked. */
  async start(): Promise<void> {
    const { client } = this;
    // A new run's snapshot can arrive before the lobby that tells of it.
    if (client.lobby.flying || (client.mirror?.number ?? 0) > client.lobby.run) {
      const detail = t('The run ends now for everybody in the room, and a new one starts.');
      if (!(await confirm(this.host, { title: t('Restart the run?'), detail, action: t('Restart') }))) return;
    }
    client.offerParty(this.party.describe());
    client.start();
  }

  setReady(ready: boolean): void {
    this.client.offerParty(this.party.describe());
    this.client.send({ type: 'ready', ready });
  }

  private leavingQuestion(): Question {
    const { code, lobby } = this.client;
    const detail = lobby.flying
      ? t('You leave the run too. To come back, you need the code {code}.', { code })
      : t('To come back, you need the code {code}.', { code });
    return { title: t('Leave the room?'), detail, action: t('Leave room') };
  }

  private hearRefusal(refusal: Refused): void {
    this.shell.notify(describeError(refusal));
    // The room takes a party whole or not at all, so whoever has no place must not stay in it.
    if (refusal.reason === 'full') this.party.shrinkTo(Number(refusal.values.space));
  }

  private follow(): void {
    const { connection, mirror, lobby, seat, code } = this.client;
    this.host.get(keepPrivate)([code, ...lobby.slots.map(({ name }) => name)]);
    if (connection.ending) {
      const problem = connection.ending.message;
      this.leave();
      return this.screens.cutOff(code, problem);
    }
    if (seat !== this.seen.seat) {
      holdSeat(connection.grant);
      this.shell.notify(t('You were away for a while, so you have a new seat.'));
    } else if (this.driver) for (const line of newsOf(this.seen.lobby, lobby, seat)) this.shell.notify(line);
    this.seen = { lobby, seat };
    if (mirror === this.driver?.mirror) return;
    if (mirror) return this.show(mirror);
    this.closeLobby();
    this.driver = undefined;
    this.shell.quit();
    this.openLobby();
  }

  private show(mirror: Mirror): void {
    roomOfRun.set(mirror.run, this);
    const shown = this.driver?.mirror;
    const ended = mirror.run.outcome !== 'running';
    if (this.driver && shown?.number === mirror.number && (shown.run.outcome === 'running' || ended)) {
      this.driver.mirror = mirror;
      // A new seat may have other slots.
      if (!ended) this.driver.seatPlayers();
      return;
    }
    // Whoever comes back between runs wants the lobby, and not old results.
    if (ended && !this.driver) return;
    const driver: RoomDriver = new RoomDriver(this.client.code, mirror, this.controls, () => {
      // The shell has put it away for something else, such as the title.
      if (this.driver === driver) this.finish();
    });
    this.driver = driver;
    this.shell.play(driver, { observed: true, pausable: false, again: () => this.again() });
    driver.seatPlayers();
  }

  private again(): void {
    if (this.client.isHost) return void this.start();
    this.setReady(true);
    this.openLobby();
  }

  private closeLobby(): void {
    const close = this.closeLobbyScreen;
    this.closeLobbyScreen = undefined;
    close?.();
  }

  private finish(): void {
    this.driver = this.closeLobbyScreen = undefined;
    for (const stop of this.stops.splice(0)) stop();
    this.client.leave();
    const reason = this.client.connection.ending?.reason;
    if (reason === 'replaced') holdSeat(undefined);
    // A player who is told to reload must find their room afterwards.
    if (reason !== 'outdated') reloadInto(undefined);
  }
}
