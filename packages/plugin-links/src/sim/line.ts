import { clamp, hypot, lerp, type Point, type TickContext } from '@fourship/core/sim';
import { arena } from '@fourship/kit/sim';
import { echoRange, reach, tautLength } from './tuning.ts';

/** An end of a line: a pilot, or one of the drones that stand in for missing teammates. */
export interface Anchor extends Point {
  /** The pilot's slot, or for a drone the slot of the pilot who tows it. */
  slot: number;
  isDrone: boolean;
}

/** Is given the two ends of a line or of an echo, and the line's tension. */
export type Visit<End> = (near: End, far: End, tension: number) => void;

/** Each echo takes this many ticks to fly out, and then the next leaves. */
const ECHO_TICKS = 60;

/** An echo grows longer by this much for each unit that it flies. */
const ECHO_SPREAD = 1;

/** An echo's ends stop this part of the way to a solid, so that they are never in it. */
const SHY_OF_SOLIDS = 0.97;

/** The distance between two ends. */
export const lengthOf = (a: Readonly<Point>, b: Readonly<Point>): number => hypot(b.x - a.x, b.y - a.y);

/** A line starts to tighten at half of its taut length. */
const tensionAt = (context: TickContext, length: number): number =>
  clamp((2 * length) / context.tuned(tautLength) - 1, 0, 1);

/** How far out the echoes are at a game time, from 0 to 1. */
export const echoPhase = (time: number): number => (time % ECHO_TICKS) / ECHO_TICKS;

/** What lies between two anchors. Under tension, it sends an echo of itself out to each side. */
export class Line {
  holds = false;
  /** From 0, slack, to 1, taut. A drone is too light to give any. */
  tension = 0;
  private readonly echoes = [0, 1].map(() => ({ from: { x: 0, y: 0 }, to: { x: 0, y: 0 } }));
  private echoCount = 0;

  string(context: TickContext, from: Anchor, to: Anchor, time: number): void {
    const length = lengthOf(from, to);
    this.holds = length <= context.tuned(reach) && context.get(arena).reach(from.x, from.y, to.x, to.y) === 1;
    this.tension = this.holds && !from.isDrone && !to.isDrone ? tensionAt(context, length) : 0;
    this.echoCount = 0;
    const aside = context.tuned(echoRange) * this.tension * echoPhase(time);
    if (aside <= 0) return;
    this.addEcho(context, from, to, aside / length);
    this.addEcho(context, from, to, -aside / length);
  }

  eachEcho(visit: Visit<Readonly<Point>>): void {
    for (let at = 0; at < this.echoCount; at++) visit(this.echoes[at].from, this.echoes[at].to, this.tension);
  }

  /** `aside` is in lengths of the line. A solid stops an echo whose middle meets it, and cuts any other short. */
  private addEcho(context: TickContext, from: Anchor, to: Anchor, aside: number): void {
    const ground = context.get(arena);
    const lineX = to.x - from.x;
    const lineY = to.y - from.y;
    const x = from.x + lineX / 2 - lineY * aside;
    const y = from.y + lineY / 2 + lineX * aside;
    if (ground.reach(from.x + lineX / 2, from.y + lineY / 2, x, y) < 1) return;
    const half = (1 + Math.abs(aside) * ECHO_SPREAD) / 2;
    const halfX = lineX * half;
    const halfY = lineY * half;
    const echo = this.echoes[this.echoCount++];
    const back = clearPart(ground.reach(x, y, x - halfX, y - halfY));
    const ahead = clearPart(ground.reach(x, y, x + halfX, y + halfY));
    echo.from.x = x - halfX * back;
    echo.from.y = y - halfY * back;
    echo.to.x = x + halfX * ahead;
    echo.to.y = y + halfY * ahead;
  }
}

const clearPart = (reached: number): number => (reached < 1 ? reached * SHY_OF_SOLIDS : 1);

/** What a card's number is multiplied by: 1 on a slack line, and `whenTaut` on a taut one. */
export const gainAt = (tension: number, whenTaut: number): number => lerp(1, whenTaut, tension);
