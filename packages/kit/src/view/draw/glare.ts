/** The side of a patch, as a shift, and how many there are each way before they repeat. */
const SHIFT = 7;
const ACROSS = 32;

/** A patch takes this much light before any more is dimmed, and forgets half of what it has had in this time. */
const FREE = 2;
const HALF_LIFE_SECONDS = 0.15;

/** Keeps count of the light lately thrown on each patch of the world. Light adds up, so a pile of it would burn white. */
export class Glare {
  private readonly light = new Float32Array(ACROSS * ACROSS);

  /** Notes some light at a place, and gives the share of it to show, from 0 to 1. */
  admit(x: number, y: number, light: number): number {
    const patch = ((y >> SHIFT) & (ACROSS - 1)) * ACROSS + ((x >> SHIFT) & (ACROSS - 1));
    const had = this.light[patch];
    this.light[patch] = had + light;
    return FREE / Math.max(FREE, had);
  }

  fade(seconds: number): void {
    const { light } = this;
    const kept = 0.5 ** (seconds / HALF_LIFE_SECONDS);
    for (let patch = 0; patch < light.length; patch++) light[patch] = light[patch] > 0.01 ? light[patch] * kept : 0;
  }

  reset(): void {
    this.light.fill(0);
  }
}
