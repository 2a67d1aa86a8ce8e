import { formatNumber, msg, pilotName } from '@fourship/kit/sim';
import type { ChoiceSetting, Setting, ToggleSetting } from '@fourship/kit/view';

/** The kinds of colour blindness that have a palette. */
export type Vision = 'protanopia' | 'deuteranopia' | 'tritanopia';

/** What a player who has one hand free plays with. */
export type Hand = 'left' | 'right' | 'mouse';

/** In place of a roster slot. */
export const EVERYBODY = -1;

const group = msg('Accessibility');

function toggle(id: string, label: string): ToggleSetting {
  return { kind: 'toggle', id: `access.${id}`, group, label, default: false };
}

/** The first is the default. */
function choice<T extends string | number>(
  id: string,
  label: string,
  choices: ChoiceSetting<T>['choices'],
): ChoiceSetting<T> {
  return { kind: 'choice', id: `access.${id}`, group, label, choices, default: choices[0].value };
}

export const palette: ChoiceSetting<Vision | 'standard'> = choice('palette', msg('Colours'), [
  { value: 'standard', label: msg('Standard') },
  { value: 'protanopia', label: msg('Protanopia') },
  { value: 'deuteranopia', label: msg('Deuteranopia') },
  { value: 'tritanopia', label: msg('Tritanopia') },
]);

export const contrast: ChoiceSetting<'system' | 'standard' | 'high'> = choice('contrast', msg('Contrast'), [
  { value: 'system', label: msg('As the system') },
  { value: 'standard', label: msg('Standard') },
  { value: 'high', label: msg('High') },
]);

export const captions: ToggleSetting = toggle('captions', msg('Captions for warning sounds'));

export const speed: ChoiceSetting<number> = choice(
  'speed',
  msg('Game speed, except online'),
  [1, 0.9, 0.8, 0.7, 0.6, 0.5].map((value) => ({
    value,
    get label() {
      return formatNumber(value, { style: 'percent' });
    },
  })),
);

export const hand: ChoiceSetting<Hand | 'both'> = choice('hand', msg('Play with'), [
  { value: 'both', label: msg('Both hands') },
  { value: 'left', label: msg('Left hand') },
  { value: 'right', label: msg('Right hand') },
  { value: 'mouse', label: msg('Mouse alone') },
]);

export const toggles: ToggleSetting = toggle('toggles', msg('Press once in place of holding'));

export const cruise: ToggleSetting = toggle('cruise', msg('Keep flying after letting go'));

/** The roster slot that `hand`, `toggles` and `cruise` are for, so that others on the couch keep their controls. */
export const assisted: ChoiceSetting<number> = choice('assisted', msg('These controls are for'), [
  { value: EVERYBODY, label: msg('Everybody') },
  ...[0, 1, 2, 3].map((value) => ({
    value,
    get label() {
      return pilotName(value);
    },
  })),
]);

/** In the order shown. */
export const SETTINGS: readonly Setting[] = [palette, contrast, captions, speed, hand, toggles, cruise, assisted];
