import { AXIS_MAX, MAX_PILOTS, toAxis, type Input } from '@fourship/core/sim';

/** A pilot's part of a classic row: move x, move y, aim x, aim y, decoy, warp. */
export const COLUMNS_PER_PILOT = 6;

/** The bits of `buttons` that the format was made for. It has columns for the first two. */
export const ClassicButton = { warp: 1, decoy: 2, reload: 4, revive: 8 } as const;

/** The widest row. */
export const MAX_COLUMNS: number = COLUMNS_PER_PILOT * MAX_PILOTS;

/** A pilot's six numbers as an input. A row has no auto-aim, so a pilot who does not aim does not fire. */
export function inputFromColumns([moveX, moveY, aimX, aimY, decoy, warp]: readonly number[]): Input {
  // A stick past full tilt is shortened as a whole, as clamping each axis would turn it.
  const move = Math.max(1, Math.abs(moveX), Math.abs(moveY));
  const aim = Math.max(1, Math.abs(aimX), Math.abs(aimY));
  return {
    moveX: toAxis(moveX / move),
    moveY: toAxis(moveY / move),
    aimX: toAxis(aimX / aim),
    aimY: toAxis(aimY / aim),
    buttons: (decoy === 0 ? 0 : ClassicButton.decoy) | (warp === 0 ? 0 : ClassicButton.warp),
  };
}

/** An input as six numbers. Three decimals are enough to read back the same byte. */
export function columnsFromInput({ moveX, moveY, aimX, aimY, buttons }: Readonly<Input>): number[] {
  const axes = [moveX, moveY, aimX, aimY].map((axis) => Math.round((axis / AXIS_MAX) * 1000) / 1000);
  return [...axes, buttons & ClassicButton.decoy ? 1 : 0, buttons & ClassicButton.warp ? 1 : 0];
}
