import type { Driver, Run, Step } from '@fourship/core/sim';
import { signal, type Signal } from '@fourship/kit/sim';
import type { Mirror } from '../client/mirror.ts';

/** Shows one of a room's runs from beside any of its pilots. It reads no controls and sends nothing. */
export class SpectatorDriver implements Driver {
  /** Replaced after a resync or a reconnection. */
  mirror: Mirror;
  readonly dispose: () => void;
  /** The roster slot that the picture follows. */
  readonly followed: Signal<number | undefined> = signal();

  constructor(mirror: Mirror, dispose: () => void) {
    this.mirror = mirror;
    this.dispose = dispose;
    this.followSomebody();
  }

  get run(): Run {
    return this.mirror.run;
  }

  get localPilots(): readonly number[] {
    const slot = this.followed.peek();
    return slot === undefined ? [] : [slot];
  }

  advance(seconds: number, step: Step): number {
    const fraction = this.mirror.advance(seconds, step, () => undefined);
    this.followSomebody();
    return fraction;
  }

  isHuman(): boolean {
    return false;
  }

  nameOf(slot: number): string | undefined {
    return this.mirror.names[slot] || undefined;
  }

  /** Whoever was followed may have left. A person comes before a bot. */
  private followSomebody(): void {
    const { present } = this.run.pilots;
    if (present.some(({ slot }) => slot === this.followed.peek())) return;
    this.followed.value = (present.find(({ bot }) => !bot) ?? present.at(0))?.slot;
  }
}
