import { DT, type Point } from '@fourship/core/sim';
import { chase, DISC_RADIUS, moveShot, SHOT_RADIUS, type Tick, type Workload } from './workload.ts';

// Phaser is installed only on demand, so the little that is used is typed here.
interface Vector extends Point {
  set(x: number, y: number): void;
}
interface Body extends Point, Record<'left' | 'top' | 'right' | 'bottom', number> {
  readonly position: Vector;
  readonly center: Vector;
  readonly velocity: Vector;
  readonly prev: Vector;
  setCircle(radius: number): Body;
  updateCenter(): void;
}
interface World {
  readonly tree: { search(area: object): Body[] };
  add(body: Body): Body;
  step(seconds: number): void;
  separate(body: Body, other: Body): void;
}
type OverlapCircle = (world: World, x: number, y: number, radius: number, dynamic: true, fixed: false) => Body[];

/** Phaser's Arcade physics, without a scene or a renderer. */
export function onPhaser({ side, discs, shots, pilots }: Workload, load: (path: string) => unknown): Tick {
  const arcade = (name: string): unknown => load(`./node_modules/phaser/src/physics/arcade/${name}`);
  const ArcadeWorld = arcade('World') as new (scene: object, config: object) => World;
  const ArcadeBody = arcade('Body') as new (world: World) => Body;
  const overlapCircle = arcade('components/OverlapCirc') as OverlapCircle;
  const world = new ArcadeWorld({ sys: { scale: { width: side, height: side } } }, { fps: 60 });
  const bodies = discs.map(({ x, y }) => {
    const body = new ArcadeBody(world).setCircle(DISC_RADIUS);
    body.position.set(x - DISC_RADIUS, y - DISC_RADIUS);
    body.updateCenter();
    return world.add(body);
  });
  const area = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  return () => {
    for (const body of bodies) {
      const { x, y } = chase(pilots, body.center.x, body.center.y);
      body.velocity.set(x, y);
      body.prev.set(body.x, body.y);
    }
    world.step(DT);
    for (const body of bodies) {
      area.minX = body.left;
      area.minY = body.top;
      area.maxX = body.right;
      area.maxY = body.bottom;
      for (const other of world.tree.search(area)) if (other !== body) world.separate(body, other);
    }
    let hits = 0;
    for (const shot of shots) {
      moveShot(shot, side);
      hits += overlapCircle(world, shot.x, shot.y, SHOT_RADIUS, true, false).length;
    }
    return hits;
  };
}
