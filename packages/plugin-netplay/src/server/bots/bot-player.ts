import { autopilot, ticksIn, type Autopilot, type Run } from '@fourship/core/sim';
import { readFigures } from '@fourship/kit/sim';
import type { RoomClient } from '../../client/room-client.ts';
import { releasedCount } from '../compat.ts';

/** Longer than a round trip, so that a pick is not sent again while it is on its way. */
const TICKS_BETWEEN_CHOICES = ticksIn(0.5);

/** Plays one client with the autopilot. It sees only what a player's screen would. */
export class BotPlayer {
  readonly client: RoomClient;
  /** Frames stepped, over every run. */
  ticks = 0;
  /** The most that each `status` figure has been, by id. */
  readonly peaks = new Map<string, number>();
  peakEnemies = 0;
  private flown: { readonly run: Run; readonly pilots: readonly Autopilot[] } | undefined;

  constructor(client: RoomClient) {
    this.client = client;
  }

  /** Does what a drawn frame would. */
  advance(seconds: number): void {
    const { mirror } = this.client;
    if (!mirror) return;
    const { run, slots } = mirror;
    if (this.flown?.run !== run) this.flown = { run, pilots: slots.map((slot) => run.get(autopilot)(slot)) };
    const { pilots } = this.flown;
    mirror.advance(
      seconds,
      (frame) => {
        run.step(frame);
        if (++this.ticks % TICKS_BETWEEN_CHOICES !== 0) return;
        this.peakEnemies = Math.max(this.peakEnemies, releasedCount(run));
        for (const [id, value] of Object.entries(readFigures(run, undefined, 'status'))) {
          this.peaks.set(id, Math.max(value, this.peaks.get(id) ?? value));
        }
        for (const choice of pilots.flatMap((pilot) => pilot.choose() ?? [])) mirror.command(choice);
      },
      (member) => ({ ...pilots[member].fly() }),
    );
  }
}

/** Advances players sixty times a second, until the returned function is called. The list may grow meanwhile. */
export function keepPlaying(players: readonly Pick<BotPlayer, 'advance'>[]): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const seconds = (performance.now() - last) / 1000;
    last += seconds * 1000;
    for (const player of players) player.advance(seconds);
  }, 16);
  return () => clearInterval(timer);
}
