import type { Host } from '@fourship/core/sim';
import { controls, shell, type Screen } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import type { Mirror } from '../client/mirror.ts';
import { RoomDriver } from './room-driver.ts';
import type { SpectatorBarParams } from './spectator-bar.tsx';
import { SpectatorDriver } from './spectator-driver.ts';

const spectatorBar: Screen<SpectatorBarParams> = {
  id: 'spectating',
  kind: 'bar',
  load: () => import('./spectator-bar.tsx'),
};

/** What a run on show asks of its room. */
export interface ShowingRoom extends Omit<SpectatorBarParams, 'driver'> {
  /** The number of the run that was under way when this screen was given a new seat, if one was. */
  readonly joinedDuring?: number;
  /** The results' "Play again". */
  readonly again: () => void;
  /** The shell has put the run away for something else, such as the title. */
  readonly putAway: () => void;
}

/** Keeps the shell playing the room's latest mirror: flown from this screen, or only watched. */
export class RunOnShow {
  driver: RoomDriver | SpectatorDriver | undefined;
  private readonly host: Host;
  private readonly room: ShowingRoom;

  constructor(host: Host, room: ShowingRoom) {
    this.host = host;
    this.room = room;
  }

  /** The driver, while this screen has pilots in the run on show. */
  get flown(): RoomDriver | undefined {
    return this.driver instanceof RoomDriver ? this.driver : undefined;
  }

  show(mirror: Mirror): void {
    const { driver } = this;
    const ended = mirror.run.outcome !== 'running';
    if (driver && goesOn(driver.mirror, mirror)) {
      driver.mirror = mirror;
      // The seat may have other slots, or more.
      if (!ended) this.flown?.seatPlayers();
      return;
    }
    // Whoever comes back between runs wants the lobby, and not old results.
    if (!ended || driver) this.play(mirror);
  }

  private wasWatching({ number }: Mirror): boolean {
    return this.driver instanceof SpectatorDriver && this.driver.mirror.number === number;
  }

  private play(mirror: Mirror): void {
    const { get } = this.host;
    const { client, takeSeat, again, putAway } = this.room;
    const dispose = (): void => (this.driver === driver ? putAway() : undefined);
    const flies = mirror.slots.length > 0;
    const driver = flies
      ? new RoomDriver(client.code, mirror, get(controls), dispose)
      : new SpectatorDriver(mirror, dispose);
    if (driver instanceof RoomDriver)
      driver.droppedIn = mirror.number === this.room.joinedDuring || this.wasWatching(mirror);
    this.driver = driver;
    // What is only watched is neither paid for, recorded nor reported.
    get(shell).play(driver, { observed: flies, pausable: false, again, againLabel: flies ? undefined : msg('Room') });
    if (driver instanceof RoomDriver) driver.seatPlayers();
    else get(shell).open(spectatorBar, { client, takeSeat, driver });
  }
}

/** Whether one driver serves for both: the same run, as watched or as flown, and not brought back from its end. */
function goesOn(shown: Mirror, next: Mirror): boolean {
  const revived = shown.run.outcome !== 'running' && next.run.outcome === 'running';
  return shown.number === next.number && !revived && shown.slots.length > 0 === next.slots.length > 0;
}
