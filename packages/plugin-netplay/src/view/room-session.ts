import { build, type Host } from '@fourship/core/sim';
import { controls, shell, type Controls, type Question, type Screen, type Shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { confirm, keepPrivate } from '@fourship/kit/view';
import type { RoomClient } from '../client/room-client.ts';
import { spaceIn, type Lobby } from '../protocol/lobby.ts';
import { modesLeftOn, modesOf, type Mode } from '../protocol/modes.ts';
import type { Entered } from './enter-room.ts';
import { holdSeat, reloadInto } from './held-seat.ts';
import { invitationTo, type Invitation } from './invitation.ts';
import type { LocalParty } from './local-party.ts';
import { PartyOffers } from './party-offers.ts';
import { newsOf } from './room-news.ts';
import { roomOfRun, type RunRoom } from './room-of-run.ts';
import { RunOnShow } from './run-on-show.ts';

/** The screens that a session moves between. */
export interface SessionScreens {
  readonly lobby: Screen<RoomSession>;
  /** Tells the player why they are no longer in the room. */
  readonly cutOff: (code: string, problem: string) => void;
}

/** This page's time in one room. It shows the lobby or the run, whichever the room calls for, until the player leaves. */
export class RoomSession implements RunRoom {
  readonly client: RoomClient;
  readonly party: LocalParty;
  readonly offers: PartyOffers;
  readonly modes: readonly Mode[];
  readonly invitation: Invitation;
  private readonly host: Host;
  private readonly shell: Shell;
  private readonly controls: Controls;
  private readonly screens: SessionScreens;
  private readonly onShow: RunOnShow;
  private readonly stops: (() => void)[] = [];
  private closeLobbyScreen: (() => void) | undefined;
  private seen: { readonly lobby: Lobby; readonly seat: number; readonly watching: boolean };

  /** Nothing shows until `begin`. */
  constructor(host: Host, { url, watch, returning, client, party }: Entered, screens: SessionScreens) {
    const { code, publicUrl } = client.connection.grant;
    this.client = client;
    this.party = party;
    this.modes = modesOf(host.get(build).sim);
    this.invitation = invitationTo(code, { page: location.href, server: url, publicUrl });
    this.host = host;
    this.shell = host.get(shell);
    this.controls = host.get(controls);
    this.screens = screens;
    this.onShow = new RunOnShow(host, {
      client,
      joinedDuring: client.lobby.flying && !returning ? client.lobby.run : undefined,
      takeSeat: () => this.offers.takeSeat(),
      again: () => this.again(),
      putAway: () => this.finish(),
    });
    const parts = { client, party, onShow: this.onShow, controls: this.controls, shell: this.shell };
    this.offers = new PartyOffers(parts, !watch);
    this.seen = { lobby: client.lobby, seat: client.seat, watching: this.watching };
  }

  /** The modes that the room's next run may be. */
  get nextModes(): readonly Mode[] {
    return modesLeftOn(this.host.get(build).sim, this.modes, this.client.lobby.switches ?? {});
  }

  get unmanned(): readonly number[] {
    return this.onShow.flown?.unmanned ?? [];
  }

  get watching(): boolean {
    return this.client.seated === 0;
  }

  /** Whether one more player at this screen would have a ship. */
  get takesPlayers(): boolean {
    return !this.watching && (spaceIn(this.client.lobby) > 0 || (this.client.lobby.flying && this.unmanned.length > 0));
  }

  begin(): void {
    const { client, party } = this;
    holdSeat(client.connection.grant);
    reloadInto(client.code, this.watching);
    party.adoptHulls(client.lobby.slots.filter(({ seat }) => seat === client.seat));
    this.stops.push(
      this.offers.keepUp(),
      client.changed.on(() => this.follow()),
      this.controls.onChange(() => client.lobby.flying && this.onShow.flown?.followPlayers()),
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
      onClose: () => this.closeLobbyScreen === close && !this.onShow.driver && this.finish(),
    });
    this.closeLobbyScreen = close;
  }

  /** Closes the lobby: back to the run or its results if there is one, and otherwise, once asked, out of the room. */
  async back(): Promise<void> {
    if (this.onShow.driver) {
      this.closeLobby();
      this.onShow.flown?.seatPlayers();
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
    this.offers.offer();
    client.start();
  }

  setReady(ready: boolean): void {
    this.offers.offer();
    this.client.send({ type: 'ready', ready });
  }

  private leavingQuestion(): Question {
    const { code, lobby } = this.client;
    const detail = lobby.flying
      ? t('You leave the run too. To come back, you need the code {code}.', { code })
      : t('To come back, you need the code {code}.', { code });
    return { title: t('Leave the room?'), detail, action: t('Leave room') };
  }

  private follow(): void {
    const { connection, mirror, lobby, code } = this.client;
    this.host.get(keepPrivate)([code, ...lobby.slots.map(({ name }) => name)]);
    if (connection.ending) {
      const problem = connection.ending.message;
      this.leave();
      return this.screens.cutOff(code, problem);
    }
    this.noteChanges();
    if (mirror && mirror !== this.onShow.driver?.mirror) {
      roomOfRun.set(mirror.run, this);
      this.onShow.show(mirror);
    } else if (!mirror && this.onShow.driver) {
      this.closeLobby();
      this.onShow.driver = undefined;
      this.shell.quit();
      this.openLobby();
    }
    // In the lobby, one too many is told that the room is full. In a run, a pad that cannot join takes a ship over.
    this.controls.joinable = lobby.flying ? this.takesPlayers : !this.watching;
  }

  private noteChanges(): void {
    const { connection, lobby, seat, code } = this.client;
    const { watching, seen } = this;
    if (watching !== seen.watching) reloadInto(code, watching);
    if (seat !== seen.seat) {
      holdSeat(connection.grant);
      if (!seen.watching) this.shell.notify(t('You were away for a while, so you have a new seat.'));
    } else if (this.onShow.driver) for (const line of newsOf(seen.lobby, lobby, seat)) this.shell.notify(line);
    this.seen = { lobby, seat, watching };
  }

  private again(): void {
    if (this.client.isHost) return void this.start();
    if (!this.watching) this.setReady(true);
    this.openLobby();
  }

  private closeLobby(): void {
    const close = this.closeLobbyScreen;
    this.closeLobbyScreen = undefined;
    close?.();
  }

  private finish(): void {
    this.onShow.driver = this.closeLobbyScreen = undefined;
    for (const stop of this.stops.splice(0)) stop();
    this.client.leave();
    const reason = this.client.connection.ending?.reason;
    if (reason === 'replaced') holdSeat(undefined);
    // A player who is told to reload must find their room afterwards.
    if (reason !== 'outdated') reloadInto(undefined);
  }
}
