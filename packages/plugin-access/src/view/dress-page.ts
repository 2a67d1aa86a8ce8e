import type { Host } from '@fourship/core/sim';
import { controls, cssColour } from '@fourship/core/view';
import { settingValues } from '@fourship/kit/view';
import { PALETTES } from './colours/palettes.ts';
import { assisted, EVERYBODY, hand, palette } from './settings.ts';
import { accessState } from './state.ts';

const SIGNALS = ['good', 'warning', 'danger', 'hostile'] as const;

/** Tells the stylesheets of the palette, the contrast and the hand. It reads signals, so run it in an `effect`. */
export function dressPage({ get }: Pick<Host, 'get'>, { dataset, style }: HTMLElement): void {
  const [values, { highContrast, pilotColours }] = [get(settingValues), get(accessState)];
  const vision = values.get(palette);
  const worn = vision === 'standard' ? undefined : PALETTES[vision];
  pilotColours.value.forEach((colour, slot) => style.setProperty(`--p${slot + 1}`, cssColour(colour)));
  for (const name of SIGNALS) style.setProperty(`--${name}`, worn ? cssColour(worn.roles[name]) : null);
  dataset.contrast = highContrast.value ? 'high' : 'standard';

  const slot = values.get(assisted);
  const device = slot === EVERYBODY ? undefined : get(controls).deviceOf(slot);
  // The touch buttons and the mouse's Pause are one pilot's.
  dataset.hand = slot === EVERYBODY || device === 'touch' || device === 'keyboard' ? values.get(hand) : 'both';
}
