import type { Host, Point } from '@fourship/core/sim';
import { controls, stage, type Layer, type Moment } from '@fourship/core/view';
import { formatNumber, pilotName, t } from '@fourship/kit/sim';
import { element, hudRegions, settingValues, wasSlowed } from '@fourship/kit/view';
import { abilitiesOf } from '../controls/abilities.ts';
import { captions, speed } from '../settings.ts';
import { accessState } from '../state.ts';
import { later, withWarning, type Caption } from './captions.ts';
import './cues.css';

/** One line of the HUD. */
interface Cue {
  readonly kind: 'warning' | 'state';
  readonly text: string;
  /** Clockwise from the right. */
  readonly turns?: number;
}

/** To the nearest of sixteen ways, so that the page is not written to in every frame. */
const turnsTowards = (to: Point, from: Point): number =>
  Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 8) / Math.PI) / 16;

function makeLine({ kind, text, turns }: Cue): HTMLElement {
  const line = element('p', `access-${kind}`, text);
  line.toggleAttribute('data-points', turns !== undefined);
  line.style.setProperty('--bearing', `${turns ?? 0}turn`);
  return line;
}

/** Captions for the sounds that warn, the buttons that are toggled on, and the speed of a slowed run. */
export default function createCuesWidget(host: Host, root: HTMLElement): Layer {
  const [values, { warnings, toggled }, picture] = [host.get(settingValues), host.get(accessState), host.get(stage)];
  const { buttons } = abilitiesOf(host);
  const place = host.get(hudRegions).place(root, 'left', 10);
  place.classList.add('access-cues');
  place.dataset.testid = 'cues';
  let heard: Caption[] = [];
  let shown = '';

  warnings.on((warning) => {
    if (values.get(captions)) heard = withWarning(heard, warning);
  });

  function statesOf({ run, driver }: Moment): string[] {
    const slowed = values.get(speed) < 1 && wasSlowed(host, run);
    const alone = run.pilots.present.length === 1;
    const on = driver.localPilots
      .filter((slot) => driver.isHuman(slot))
      .flatMap((slot) =>
        buttons
          .filter(({ bit }) => (toggled.get(slot) ?? 0) & bit)
          // With no crew, a mode may give the crew's button another use, so only its control can name it.
          .map(({ id, label, needsCrew }) => (needsCrew && alone ? host.get(controls).hint(id, slot) : t(label)))
          .map((action) => t('{pilot}: {action} is on', { pilot: pilotName(slot, driver.nameOf?.(slot)), action })),
      );
    const share = slowed && formatNumber(values.get(speed), { style: 'percent' });
    return share ? [t('Speed {share}', { share }), ...on] : on;
  }

  function draw(moment: Moment): void {
    heard = later(heard, moment.seconds);
    const cues = [
      ...statesOf(moment).map((text): Cue => ({ kind: 'state', text })),
      ...heard.map(({ words, from }): Cue => ({
        kind: 'warning',
        text: t(words),
        turns: from && turnsTowards(from, picture.pose),
      })),
    ];
    const key = JSON.stringify(cues);
    if (key !== shown) place.replaceChildren(...cues.map(makeLine));
    shown = key;
  }

  return { draw, reset: () => void (heard = []) };
}
