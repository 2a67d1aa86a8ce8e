import { clamp, TAU } from '@fourship/core/sim';
import type { Moment } from '@fourship/core/view';
import { FlashGate } from '@fourship/kit/view/draw';
import { ELEMENT_COLOURS, enemies, field, FROZEN_ABOVE, Mode, type Enemies } from '../../contract/index.ts';
import { FROST, GOLD } from '../art/palette.ts';
import { hazeOf } from './haze.ts';
import type { WorldPainter } from './world-painter.ts';

/** A drawing is a little wider than the circle that is hit, as it does not fill its own. */
export const ENEMY_SCALE = 1.25;

const COS = Float32Array.from({ length: 256 }, (_, heading) => Math.cos((heading * TAU) / 256));
const SIN = Float32Array.from({ length: 256 }, (_, heading) => Math.sin((heading * TAU) / 256));
const MOST_MARKS = 240;

/** Every enemy but the bosses, as one batch of sprites. */
export class Horde {
  private readonly flashes = new FlashGate(8192);
  private readonly painter: WorldPainter;
  private brightness = 0.9;

  constructor(painter: WorldPainter) {
    this.painter = painter;
  }

  reset(): void {
    this.flashes.reset();
    this.brightness = 0.9;
  }

  /** The hottest loop of a frame. It writes instances itself, since a call would box every number. */
  draw({ run, fraction, seconds }: Moment): void {
    const table = run.state(enemies);
    const { count, id, x, y, prevX, prevY, hp, kind, elite, heading, mode, flash, mark, markLeft, chill } = table;
    const { fieldSprites, looks, view, stage } = this.painter;
    const { left, right, top, bottom, sight } = view;
    const { data } = fieldSprites;
    const { brightness } = this;
    const arena = run.get(field);
    const opacityAt = hazeOf(run);
    let marks = MOST_MARKS * stage.detail;
    let shown = 0;
    for (let row = 0; row < count; row++) {
      const look = looks.enemies[kind[row]];
      const radius = (elite[row] ? arena.radiusOf(row) : look.radius) * ENEMY_SCALE;
      const atX = prevX[row] + (x[row] - prevX[row]) * fraction;
      if (atX + radius < left || atX - radius > right) continue;
      const atY = prevY[row] + (y[row] - prevY[row]) * fraction;
      if (atY + radius < top || atY - radius > bottom || look.boss) continue;
      // One that is dismissed late in a tick, or while the run is held, still has its row.
      if (hp[row] <= 0) continue;
      if (sight !== undefined && !sight.sees(x[row], y[row])) continue;
      const opacity = opacityAt(atX | 0, atY | 0);
      if (opacity === 0) continue;
      const { colour } = look;
      const at = fieldSprites.add();
      shown++;
      data[at] = atX;
      data[at + 1] = atY;
      data[at + 2] = COS[heading[row]];
      data[at + 3] = SIN[heading[row]];
      data[at + 4] = colour[0] * brightness;
      data[at + 5] = colour[1] * brightness;
      data[at + 6] = colour[2] * brightness;
      data[at + 7] = opacity;
      data[at + 8] = look.sprite;
      data[at + 9] = radius;
      data[at + 10] = 0;
      // An id counts enemies that were never seen, so under fog it must not show.
      data[at + 11] = sight === undefined ? (id[row] & 63) * 0.37 : 0;
      if (elite[row] | flash[row] | chill[row] || mode[row] === Mode.windingUp) this.dress(table, row, at);
      if (markLeft[row] > 0 && mark[row] !== 0 && marks-- > 0) this.mark(table, row, at);
    }
    // A thick crowd is dimmed, or its summed light would outshine the ships.
    const wanted = clamp(0.95 - shown / 5000, 0.55, 0.9);
    this.brightness += (wanted - brightness) * Math.min(1, seconds * 2);
  }

  /** Adds what is happening to an enemy to the instance at `at`. */
  private dress({ id, kind, elite, mode, timer, flash, chill }: Enemies, row: number, at: number): void {
    const { fieldSprites, groundStreaks, looks, time, preferences } = this.painter;
    const { data } = fieldSprites;
    let white = 0;
    if (flash[row] > 0) {
      if (this.painter.running) this.flashes.open(id[row], time);
      white = this.flashes.level(id[row], time) * 0.45;
    }
    if (mode[row] === Mode.windingUp) white = Math.max(white, Math.min(0.3, timer[row] / 100));
    data[at + 10] = preferences.flashes ? white : white * 0.25;
    if (chill[row] > 0) {
      const frozen = chill[row] > FROZEN_ABOVE;
      for (let channel = 0; channel < 3; channel++) {
        data[at + 4 + channel] +=
          (FROST[channel] * 0.8 * this.brightness - data[at + 4 + channel]) * (frozen ? 1 : 0.4);
      }
      if (frozen) data[at + 8] = looks.enemies[kind[row]].frozen;
    }
    if (!elite[row]) return;
    groundStreaks.halo(data[at], data[at + 1], data[at + 9] * 2.6, GOLD, 0.28 * data[at + 7]);
    fieldSprites.put(looks.props.crown, data[at], data[at + 1], 1, 0, data[at + 9] * 1.4, GOLD, 0.6 * data[at + 7]);
  }

  /** The sign of the element that the enemy carries, so that a teammate can set it off. */
  private mark({ mark }: Enemies, row: number, at: number): void {
    const { fieldSprites, looks } = this.painter;
    const { data } = fieldSprites;
    const element = mark[row] & 7;
    fieldSprites.put(looks.marks[element], data[at], data[at + 1], 1, 0, 8, ELEMENT_COLOURS[element], data[at + 7]);
  }
}
