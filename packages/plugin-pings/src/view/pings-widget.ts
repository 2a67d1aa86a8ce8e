import { clamp, MAX_PILOTS, type Host, type Pilot, type Point } from '@fourship/core/sim';
import { stage, type Layer, type Moment, type Stage } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { element } from '@fourship/kit/view';
import { Speaker } from '@fourship/kit/view/sound';
import { called } from '../sim/make-calls.ts';
import { PHRASES, WHEEL, type Phrase } from '../sim/phrases.ts';
import { CUES } from './cues.ts';
import { callOf, wheelOf } from './signs.ts';
import './pings.css';

/** A call from out of view stays this many pixels inside the screen's edge. */
const MARGIN = { x: 90, y: 110 };

/** One thing on the screen that belongs to a pilot. It is in the page only while it has something to show. */
class Sign {
  private readonly root: HTMLElement;
  private element: HTMLElement | undefined;
  private key: string | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  /** Makes it afresh when `key` is new. */
  show(key: string, { x, y }: Point, make: () => HTMLElement): HTMLElement {
    if (key !== this.key) this.clear();
    this.key = key;
    this.element ??= this.root.appendChild(make());
    this.element.style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
    return this.element;
  }

  clear(): void {
    this.element?.remove();
    this.element = this.key = undefined;
  }
}

function makePhrase({ label }: Phrase, place: number): HTMLElement {
  const phrase = element('span', '', t(label));
  phrase.style.setProperty('--place', `${place}`);
  return phrase;
}

function makeWheel(slot: number): HTMLElement {
  const wheel = element('div', `ping-wheel p${slot + 1}`, ...WHEEL.map(makePhrase));
  wheel.dataset.testid = `wheel-${slot + 1}`;
  return wheel;
}

function drawWheel(sign: Sign, picture: Stage, moment: Moment, pilot: Pilot): void {
  const wheel = wheelOf(moment, pilot.slot);
  if (!wheel) return sign.clear();
  const { x, y } = moment.positionOf(pilot);
  const { children } = sign.show('open', picture.toScreen(x, y, { x, y }), () => makeWheel(pilot.slot));
  [...children].forEach((phrase, index) => phrase.toggleAttribute('data-chosen', index === wheel.choice));
}

function drawCall(sign: Sign, picture: Stage, moment: Moment, pilot: Pilot): void {
  const call = callOf(moment, pilot);
  if (!call) return sign.clear();
  const { phrase, place } = call;
  const { width, height } = picture.screen;
  const at = picture.toScreen(place.x, place.y, { x: 0, y: 0 });
  const seen = { x: clamp(at.x, MARGIN.x, width - MARGIN.x), y: clamp(at.y, MARGIN.y, height - MARGIN.y / 2) };
  const shown = sign.show(phrase.id, seen, () => {
    const words = element('p', 'ping-words', element('span', 'chip', pilotName(pilot.slot)), ' ', t(phrase.label));
    const made = element('div', `ping-call p${pilot.slot + 1}`, element('span', 'ping-mark'), words);
    Object.assign(made.dataset, { testid: `call-${pilot.slot + 1}`, phrase: phrase.id });
    made.toggleAttribute('data-marks', phrase.marks !== undefined);
    return made;
  });
  shown.toggleAttribute('data-far', seen.x !== at.x || seen.y !== at.y);
  shown.style.setProperty('--bearing', `${Math.atan2(at.y - height / 2, at.x - width / 2).toFixed(2)}rad`);
}

/** Each pilot's wheel and latest call. They are drawn from state, so a late joiner and a replay's seek have them too. */
export default function createPingsWidget(host: Host, root: HTMLElement): Layer {
  const [picture, speaker] = [host.get(stage), new Speaker(host)];
  const signs = Array.from({ length: MAX_PILOTS }, () => ({ wheel: new Sign(root), call: new Sign(root) }));

  function clear(slot: number): void {
    signs[slot].wheel.clear();
    signs[slot].call.clear();
  }

  const clearAll = (): void => signs.forEach((_, slot) => clear(slot));

  return speaker.layer({
    reset: clearAll,
    draw(moment) {
      for (const pilot of moment.run.pilots.slots) {
        if (!pilot.present) {
          clear(pilot.slot);
          continue;
        }
        drawCall(signs[pilot.slot].call, picture, moment, pilot);
        drawWheel(signs[pilot.slot].wheel, picture, moment, pilot);
      }
    },
    hide: clearAll,
    listeners: [speaker.on(called, (call) => speaker.play(CUES[PHRASES[call.phrase].id], call))],
  });
}
