import { TAU } from '@fourship/core/sim';
import type { Listener, Moment } from '@fourship/core/view';
import type { Floor, Particles } from '@fourship/kit/view/draw';
import { bossPhased, killed } from '../../contract/index.ts';
import type { WorldPainter } from './world-painter.ts';

const BEATS = 6;
const BEAT_SECONDS = 0.22;

/** A boss enters out of view, so its rings must be wide enough to cross the picture. */
const ENTRANCE_REACH = 1300;

interface Scene {
  readonly x: number;
  readonly y: number;
  readonly kind: number;
  readonly dies: boolean;
  age: number;
  beats: number;
}

/** A boss arrives as rings close in on it, and dies in a chain of bursts with a great one last. */
export class BossScenes {
  readonly listeners: readonly Listener[];
  private scenes: Scene[] = [];
  private readonly painter: WorldPainter;
  private readonly particles: Particles;
  private readonly floor: Floor;

  constructor(painter: WorldPainter, particles: Particles, floor: Floor) {
    this.painter = painter;
    this.particles = particles;
    this.floor = floor;
    const begin = ({ x, y, kind }: Pick<Scene, 'x' | 'y' | 'kind'>, dies: boolean): unknown =>
      this.scenes.push({ x, y, kind, dies, age: 0, beats: 0 });
    this.listeners = [
      painter.on(bossPhased, (event) => event.phase === 0 && begin(event, false), ENTRANCE_REACH),
      painter.on(killed, (event) => painter.looks.enemies[event.kind].boss && begin(event, true)),
    ];
  }

  reset(): void {
    this.scenes = [];
  }

  draw({ seconds }: Moment): void {
    if (this.scenes.length === 0) return;
    for (const scene of this.scenes) {
      scene.age += seconds;
      if (scene.age >= scene.beats * BEAT_SECONDS) this.beat(scene, ++scene.beats === BEATS);
    }
    this.scenes = this.scenes.filter(({ beats }) => beats < BEATS);
  }

  private beat({ x, y, kind, dies }: Scene, last: boolean): void {
    const { painter, particles } = this;
    const { colour, radius } = painter.looks.enemies[kind];
    if (last) {
      particles.shock(x, y, 900, colour, 1.2, 1.3);
      particles.glow(x, y, radius * 5, colour, 0.9, 0.6);
      if (dies) particles.debris(x, y, 30, radius * 7, 14, colour);
      this.floor.ripple(x, y, 1400, colour);
      painter.shake(dies ? 12 : 7);
    } else if (dies) {
      const angle = painter.random.next() * TAU;
      const [atX, atY] = [x + Math.cos(angle) * radius, y + Math.sin(angle) * radius];
      particles.glow(atX, atY, radius * 1.6, colour, 0.9, 0.3);
      particles.shock(atX, atY, radius * 2.2, colour, 1);
      particles.debris(atX, atY, 6, radius * 3, 9, colour);
    } else particles.shock(x, y, -ENTRANCE_REACH, colour, 0.8, 0.9);
  }
}
