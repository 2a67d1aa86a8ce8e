import { clamp, type Host, type Point } from '@fourship/core/sim';
import { stage, type Layer } from '@fourship/core/view';
import { element, hudRegions } from '@fourship/kit/view';
import { bindPlace } from '../dom.ts';
import { colourClass } from '../part.ts';
import './callouts.css';
import { listenForNews, type Callout, type Headline } from './news.ts';

const MOST_CALLOUTS = 5;
const CALLOUT_SECONDS = 1.5;
const HEADLINE_SECONDS = 3.5;

/** Words hang below their place, in world units, since a ship's tag is above it. */
const HANG = 52;

/** Pixels that a callout's middle keeps from the screen's sides. */
const MARGIN = 70;

interface Shown extends Readonly<Point> {
  readonly label: HTMLElement;
  readonly place: (x: number, y: number) => void;
  age: number;
}

/** Names things as they happen. Its words wait out a level-up, hidden. */
export default function createCallouts(host: Host, root: HTMLElement): Layer {
  const banner = host.get(hudRegions).place(root, 'banner', 1);
  const field = root.appendChild(element('div', 'hud-callouts'));
  const onScreen = { x: 0, y: 0 };
  let shown: Shown[] = [];
  let headlineLeft = 0;

  function callOut({ x, y, pilot, words }: Callout): void {
    if (shown.length === MOST_CALLOUTS) shown.shift()?.label.remove();
    const label = field.appendChild(element('span', colourClass(pilot), words));
    const crowding = shown.filter((other) => Math.abs(other.x - x) < 140 && Math.abs(other.y - y) < 70).length;
    shown.push({ x, y: y + crowding * 26, label, place: bindPlace(label), age: 0 });
  }

  function head({ tone, title, detail }: Headline): void {
    const headline = element('div', 'hud-headline', element('strong', '', title), element('span', '', detail));
    Object.assign(headline.dataset, { tone, testid: 'headline' });
    headline.role = 'status';
    banner.replaceChildren(headline);
    headlineLeft = HEADLINE_SECONDS;
  }

  function clear(): void {
    [shown, headlineLeft] = [[], 0];
    for (const holder of [field, banner]) holder.replaceChildren();
  }

  return {
    listeners: listenForNews(callOut, head),
    reset: clear,
    hide: clear,
    draw({ run, seconds }) {
      if (shown.length === 0 && headlineLeft <= 0) return;
      if (run.outcome !== 'running') return clear();
      for (const child of [field, ...banner.children]) child.toggleAttribute('hidden', run.held);
      if (run.held) return;
      if (headlineLeft > 0 && (headlineLeft -= seconds) <= 0) banner.replaceChildren();
      const picture = host.get(stage);
      for (const callout of shown) {
        const { x, y } = picture.toScreen(callout.x, callout.y + HANG, onScreen);
        const isInView = x > 0 && x < picture.screen.width;
        callout.place(isInView ? clamp(x, MARGIN, picture.screen.width - MARGIN) : x, y);
        if ((callout.age += seconds) >= CALLOUT_SECONDS) callout.label.remove();
      }
      shown = shown.filter(({ age }) => age < CALLOUT_SECONDS);
    },
  };
}
