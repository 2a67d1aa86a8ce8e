import type { Host } from '@fourship/core/sim';
import { controls, type Layer } from '@fourship/core/view';
import { arpeggio, cue, Priority, Speaker, type Tone } from '@fourship/kit/view/sound';
import { scored, struck } from '../sim/state.ts';

const CLICK: Tone = { wave: 'noise', pitch: [9000], seconds: 0.03, gain: 0.5 };
const BOOM: Tone = { wave: 'sine', pitch: [170, 38], seconds: 0.45, gain: 0.8 };
const RUSH: Tone = { wave: 'noise', pitch: [7000], cutoff: [6000, 300], seconds: 0.35, gain: 0.5 };
const HORN = { wave: 'saw', cutoff: [3200, 700], seconds: 0.7, gain: 0.2 } as const;

const WALL = cue(Priority.texture, 0.05, CLICK, { wave: 'triangle', pitch: [240, 170], seconds: 0.09, gain: 0.5 });
const HIT = cue(Priority.action, 0.05, CLICK, { wave: 'square', pitch: [620, 330], seconds: 0.08, gain: 0.4 });
const SMASH = cue(Priority.warning, 0.05, CLICK, BOOM, RUSH);
const GOAL = cue(Priority.pilot, 0, BOOM, { ...RUSH, seconds: 1.2 }, ...arpeggio([-5, 0, 4, 7], 0.07, HORN));
const LET_IN = cue(Priority.pilot, 0, BOOM, ...arpeggio([-9, -12, -17], 0.12, HORN));
const FANFARE = cue(Priority.pilot, 0, ...arpeggio([0, 4, 7, 12, 7, 12, 16, 19], 0.11, { ...HORN, delay: 0.4 }));

/** What is heard, and what is felt through a pad. A harder hit is louder and higher. */
export default function createSoundLayer(host: Host): Layer {
  const [speaker, pads] = [new Speaker(host), host.get(controls)];
  let isHuman = (_slot: number): boolean => false;
  const hit = speaker.on(struck, ({ slot, force, ...place }) => {
    if (force > 1) speaker.play(SMASH, place);
    else speaker.play(slot < 0 ? WALL : HIT, place, force * 7 - 3, 0.3 + force * 0.7);
    if (slot >= 0) pads.rumble(slot, force / 2, 0.05 + force * 0.05);
  });
  const goal = speaker.on(scored, ({ keeper, scorer, ...place }, { outcome }) => {
    speaker.play(isHuman(keeper) && !isHuman(scorer) ? LET_IN : GOAL, place);
    if (outcome !== 'running') speaker.play(FANFARE);
    pads.rumble(keeper, 1, 0.4);
  });
  return speaker.layer({
    reset: ({ driver }) => (isHuman = (slot) => driver.isHuman(slot)),
    listeners: [hit, goal],
  });
}
