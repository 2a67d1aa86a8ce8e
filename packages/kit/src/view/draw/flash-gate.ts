/** Nothing flashes more than three times a second. */
const FLASH_GAP = 0.34;

const FLASH_SECONDS = 0.12;

/** Turns hits, however fast they come, into flashes that are `FLASH_GAP` apart. */
export class FlashGate {
  private readonly started: Float32Array;

  /** Things whose keys differ by a multiple of `size` share a gate. */
  constructor(size: number) {
    this.started = new Float32Array(size);
    this.reset();
  }

  reset(): void {
    this.started.fill(-1);
  }

  /** Starts a flash unless one began too recently, and says whether it did. */
  open(key: number, time: number): boolean {
    const at = key % this.started.length;
    if (time - this.started[at] < FLASH_GAP) return false;
    this.started[at] = time;
    return true;
  }

  /** From 1 as a flash starts, to 0. */
  level(key: number, time: number): number {
    return Math.max(0, 1 - (time - this.started[key % this.started.length]) / FLASH_SECONDS);
  }
}
