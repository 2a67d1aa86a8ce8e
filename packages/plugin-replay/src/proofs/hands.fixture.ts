import {
  autopilot,
  createRandom,
  TAU,
  toAxis,
  type Frame,
  type Input,
  type Random,
  type Run,
} from '@fourship/core/sim';
import { Button } from '@fourship/plugin-survival/contract';

/** A model of what a device sends on each tick. Each is busier than a player, and so packs worse. */
export type Hands = (random: Random) => () => Input;

/** A point that chases a new place in the unit disc about `perSecond` times a second. */
function wander(random: Random, perSecond: number): () => { x: number; y: number } {
  const at = { x: 0, y: 0 };
  let goal = at;
  return () => {
    if (random.next() < perSecond / 60) {
      const [angle, reach] = [random.between(0, TAU), random.between(0.5, 1)];
      goal = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
    }
    at.x += (goal.x - at.x) * 0.15;
    at.y += (goal.y - at.y) * 0.15;
    return at;
  };
}

function buttons(random: Random): number {
  return Button.autoAim | (random.next() < 1 / 60 ? random.pick([Button.warp, Button.decoy, Button.reload]) : 0);
}

/** Both sticks swing somewhere new three times a second, and every axis trembles by up to 2 of its 127 steps. */
export const sticks: Hands = (random) => {
  const [move, aim] = [wander(random, 3), wander(random, 3)];
  const axis = (value: number): number => toAxis(value + random.between(-2, 2) / 127);
  return () => {
    const [left, right] = [move(), aim()];
    return {
      moveX: axis(left.x),
      moveY: axis(left.y),
      aimX: axis(right.x),
      aimY: axis(right.y),
      buttons: buttons(random),
    };
  };
};

/** The keys change four times a second. The mouse swings three times a second and never rests. */
export const keysAndMouse: Hands = (random) => {
  const mouse = wander(random, 3);
  let keys = [0, 0];
  return () => {
    if (random.next() < 4 / 60) keys = keys.map(() => random.below(3) - 1);
    const { x, y } = mouse();
    const angle = Math.atan2(y, x) + random.between(-0.01, 0.01);
    const [moveX, moveY, aimX, aimY] = [...keys, Math.cos(angle), Math.sin(angle)].map(toAxis);
    return { moveX, moveY, aimX, aimY, buttons: buttons(random) };
  };
};

/** Every axis is random on every tick: nothing packs worse. */
export const noise: Hands = (random) => () => {
  const [moveX, moveY, aimX, aimY] = [0, 0, 0, 0].map(() => random.below(255) - 127);
  return { moveX, moveY, aimX, aimY, buttons: buttons(random) };
};

/** Frames in which every pilot has these hands, and the autopilot picks the cards. */
export function framesFrom(hands: Hands): (run: Run) => () => Frame {
  return (run) => {
    const players = run.pilots.present.map(({ slot }) => hands(createRandom(slot, 'hands')));
    const bots = run.pilots.present.map(({ slot }) => run.get(autopilot)(slot));
    return () => ({ inputs: players.map((read) => read()), commands: bots.flatMap((bot) => bot.choose() ?? []) });
  };
}
