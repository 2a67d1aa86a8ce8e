import type { Point } from '@fourship/core/sim';
import { chase, DISC_RADIUS, moveShot, SHOT_RADIUS, type Tick, type Workload } from './workload.ts';

// Rapier is installed only on demand, so the little that is used is typed here.
interface Body {
  translation(): Point;
  setLinvel(velocity: Point, wake: boolean): void;
}
interface World {
  numSolverIterations: number;
  createRigidBody(description: object): Body;
  createCollider(description: object, body: Body): void;
  step(): void;
  intersectionsWithShape(at: Point, angle: number, shape: object, each: () => boolean): void;
}
interface Rapier {
  init(): Promise<void>;
  readonly World: new (gravity: Point) => World;
  readonly Ball: new (radius: number) => object;
  readonly RigidBodyDesc: { dynamic(): { setTranslation(x: number, y: number): { lockRotations(): object } } };
  readonly ColliderDesc: { ball(radius: number): object };
}

/** Rapier's deterministic WebAssembly build, with one solver iteration. */
export async function onRapier(
  { side, discs, shots, pilots }: Workload,
  load: (name: string) => unknown,
): Promise<Tick> {
  const rapier = load('@dimforge/rapier2d-deterministic-compat') as Rapier;
  await rapier.init();
  const world = new rapier.World({ x: 0, y: 0 });
  world.numSolverIterations = 1;
  const bodies = discs.map(({ x, y }) => {
    const body = world.createRigidBody(rapier.RigidBodyDesc.dynamic().setTranslation(x, y).lockRotations());
    world.createCollider(rapier.ColliderDesc.ball(DISC_RADIUS), body);
    return body;
  });
  const shape = new rapier.Ball(SHOT_RADIUS);
  return () => {
    for (const body of bodies) {
      const { x, y } = body.translation();
      body.setLinvel(chase(pilots, x, y), true);
    }
    world.step();
    let hits = 0;
    for (const shot of shots) {
      moveShot(shot, side);
      world.intersectionsWithShape(shot, 0, shape, () => ++hits > 0);
    }
    return hits;
  };
}
