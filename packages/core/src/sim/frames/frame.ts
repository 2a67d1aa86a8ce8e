import { clamp } from '../maths.ts';

/** The size of the roster, and so of a frame. */
export const MAX_PILOTS = 4;

/** An axis at full tilt. */
export const AXIS_MAX = 127;

/** One pilot's controls for one tick: four signed bytes and a button byte, whose bits the game names. */
export interface Input {
  moveX: number;
  moveY: number;
  aimX: number;
  aimY: number;
  buttons: number;
}

/** A command as it travels in a frame. */
export interface SentCommand {
  readonly type: string;
  /** The roster slot of the pilot who sent it. Left out when the driver itself did. */
  readonly pilot?: number;
  readonly data: unknown;
}

/** Everything that reaches the simulation in one tick. */
export interface Frame {
  /** By roster slot. An absent input is a neutral one. */
  readonly inputs: readonly (Readonly<Input> | undefined)[];
  readonly commands: readonly SentCommand[];
}

/** Hands off the controls. */
export const NEUTRAL_INPUT: Readonly<Input> = Object.freeze({ moveX: 0, moveY: 0, aimX: 0, aimY: 0, buttons: 0 });

/** A tick in which nobody does anything. */
export const EMPTY_FRAME: Frame = Object.freeze({ inputs: [], commands: [] });

/** Quantizes a stick reading of −1 to 1. */
export function toAxis(value: number): number {
  return toByte(Math.sign(value) * Math.round(Math.abs(value) * AXIS_MAX));
}

function toByte(axis: number): number {
  return clamp(axis, -AXIS_MAX, AXIS_MAX) | 0;
}

/** Copies an input, forced into range. The run and the codec both do this, so they agree on any input. */
export function copyInput(from: Readonly<Input> | undefined, into: Input): Input {
  const { moveX, moveY, aimX, aimY, buttons } = from ?? NEUTRAL_INPUT;
  into.moveX = toByte(moveX);
  into.moveY = toByte(moveY);
  into.aimX = toByte(aimX);
  into.aimY = toByte(aimY);
  into.buttons = buttons & 0xff;
  return into;
}
