import { cos, sin, TAU } from '@fourship/core/sim';
import { Act, Hazard, type Actor, type Field } from '../../../contract/index.ts';
import { angleToTarget, release, standOff, type EnemyKit } from '../enemies/manoeuvres.ts';
import { closeIn } from './volleys.ts';

type Attack = (field: Field, actor: Actor) => void;

/** A ring of webs about the target, with one way out. */
const snare: Attack = (field, actor) => {
  const gap = field.random.next() * TAU;
  for (let web = 1; web < 6; web++) {
    const x = actor.x + actor.toX * actor.distance + cos(gap + (web * TAU) / 6) * 190;
    const y = actor.y + actor.toY * actor.distance + sin(gap + (web * TAU) / 6) * 190;
    field.threaten(actor, { effect: Hazard.web, x, y, radius: 90, warning: 0.9, duration: 5 });
  }
};

const spray: Attack = (field, actor) => {
  for (let shot = -3; shot <= 3; shot++) field.spit(actor, angleToTarget(actor) + shot * 0.2, 220);
};

const hatch: Attack = (field, actor) => {
  release(field, actor.row, actor.kind, 14);
  field.announce(actor, Act.hatch);
};

/** A pool under every pilot. */
const acid: Attack = (field, actor) => {
  for (const { x, y } of field.context.pilots.live()) {
    field.threaten(actor, { effect: Hazard.acid, x, y, radius: 105, warning: 0.9, duration: 6, power: 0.6 });
  }
};

/** Blows that land one after another, from the boss out through the target. */
const stamp: Attack = (field, actor) => {
  for (let step = 1; step <= 5; step++) {
    const x = actor.x + actor.toX * step * 125;
    const y = actor.y + actor.toY * step * 125;
    field.threaten(actor, { effect: Hazard.strike, x, y, radius: 78, warning: 0.7 + step * 0.12, power: 2 });
  }
};

const PHASES = [
  { period: 120, attacks: [snare, spray, hatch, spray] },
  { period: 100, attacks: [snare, acid, spray, hatch, acid] },
  { period: 80, attacks: [snare, stamp, acid, spray, stamp, hatch] },
];

export const widow: EnemyKit = {
  rows: [
    {
      id: 'widow',
      name: 'The Widow',
      description: 'Hems you in with webs and acid, and sets her young on you.',
      behaviour: 'widow',
      hp: 2000,
      speed: 96,
      radius: 60,
      damage: 12,
      xp: 400,
      spawns: 'shard',
      phases: 3,
    },
  ],
  behaviours: [
    {
      id: 'widow',
      steer(field, actor) {
        const { period, attacks } = PHASES[Math.min(actor.phase, PHASES.length - 1)];
        standOff(actor, 250);
        if (!closeIn(actor) || actor.timer % period !== period - 1) return;
        attacks[Math.floor(actor.timer / period) % attacks.length](field, actor);
        field.announce(actor, Act.shoot);
      },
    },
  ],
};
