import {
  MathUtils,
  type Accessor,
  type Animation,
  type AnimationSampler,
  type Document,
  type vec3,
  type vec4,
} from '@gltf-transform/core';
import { t } from '../sim/messages.ts';
import { Damage } from './limits.ts';

/** Best first. Exporters put a rig's name in front, as in "Armature|Idle". The last fits any name. */
const IDLE_NAMES = [/^\s*idle\s*$/i, /[|:]idle$/i, /(^|[|:])idle/i, /idle/i, /^/];

/** Whether an animation changes morph targets, which are not played. */
export function morphs(animation: Animation): boolean {
  return animation.listChannels().some((channel) => channel.getTargetPath() === 'weights');
}

function movesNodes(animation: Animation): boolean {
  return animation.listChannels().some((channel) => channel.getTargetNode() && channel.getTargetPath() !== 'weights');
}

/** The animation that is played: of those that move nodes, the one whose name is nearest to "Idle". */
export function idleOf(document: Document): Animation | undefined {
  const playable = document.getRoot().listAnimations().filter(movesNodes);
  return IDLE_NAMES.flatMap((name) => playable.find((animation) => name.test(animation.getName())) ?? []).at(0);
}

/** An animation's length in seconds. */
export function lengthOf(animation: Animation): number {
  return animation
    .listSamplers()
    .reduce((longest, sampler) => Math.max(longest, sampler.getInput()?.getMax([])[0] ?? 0), 0);
}

/** Moves the animation's nodes to where they are at a time. */
export function pose(animation: Animation, seconds: number): void {
  for (const channel of animation.listChannels()) {
    const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
    if (!node || !sampler || path === 'weights') continue;
    const value = sample(sampler, seconds, path === 'rotation');
    if (path === 'rotation') node.setRotation(value as vec4);
    else if (path === 'scale') node.setScale(value as vec3);
    else if (path === 'translation') node.setTranslation(value as vec3);
  }
}

/** The last key that is not after a time, or else the first. Motion capture has thousands, so it halves its way there. */
function keyAt(times: Accessor, seconds: number): number {
  let [low, high] = [0, times.getCount() - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times.getScalar(middle) <= seconds) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Splines are followed from key to key in straight lines, which at a ship's size looks the same. */
function sample(sampler: AnimationSampler, seconds: number, rotation: boolean): number[] {
  const [times, values, interpolation] = [sampler.getInput(), sampler.getOutput(), sampler.getInterpolation()];
  if (!times || !values) throw new Damage(t('an animation has no keys'));
  const last = times.getCount() - 1;
  const key = keyAt(times, seconds);
  const next = Math.min(key + 1, last);
  const gap = times.getScalar(next) - times.getScalar(key);
  const share =
    interpolation === 'STEP' || gap <= 0 ? 0 : MathUtils.clamp((seconds - times.getScalar(key)) / gap, 0, 1);
  const [from, to] = [key, next].map((at) =>
    values.getElement<number[]>(interpolation === 'CUBICSPLINE' ? at * 3 + 1 : at, []),
  );
  // A quaternion and its negative are the same turn, and blending must take the short way round.
  const sign = rotation && from.reduce((dot, value, axis) => dot + value * to[axis], 0) < 0 ? -1 : 1;
  const blend = from.map((value, axis) => value + (to[axis] * sign - value) * share);
  return rotation ? blend.map((value) => value / Math.hypot(...blend)) : blend;
}
