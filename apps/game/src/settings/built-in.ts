import { formatNumber, msg } from '@fourship/kit/sim';
import type { Setting } from '@fourship/kit/view';
import { MAX_DEAD_ZONE } from '../input/bindings.ts';
import { DEFAULT_SETTINGS as defaults, UI_SCALES, type Settings } from './schema.ts';

type IdOf<Value> = { [Id in keyof Settings]: Settings[Id] extends Value ? Id : never }[keyof Settings];

/** The heading that the buttons for remapping go under. */
export const CONTROLS_GROUP: string = msg('Controls');

const [SOUND, PICTURE] = [msg('Sound'), msg('Picture')];
const PERCENT: Intl.NumberFormatOptions = { style: 'percent' };

const MOTIONS = [
  { value: 'system', label: msg('As the system') },
  { value: 'reduced', label: msg('Reduced') },
  { value: 'full', label: msg('Full') },
];

const SIZES = UI_SCALES.map((value) => ({
  value,
  get label() {
    return formatNumber(value, PERCENT);
  },
}));

function toggle(group: string, id: IdOf<boolean>, label: string): Setting {
  return { kind: 'toggle', group, id, label, default: defaults[id] };
}

function share(group: string, id: IdOf<number>, label: string, max = 1, step = 0.1): Setting {
  return { kind: 'slider', group, id, label, default: defaults[id], min: 0, max, step, format: PERCENT };
}

/** The game's own settings, declared as a plugin's are. */
export const BUILT_IN_SETTINGS: readonly Setting[] = [
  share(SOUND, 'volume', msg('Volume')),
  share(SOUND, 'effectsVolume', msg('Effects')),
  share(SOUND, 'musicVolume', msg('Music')),
  toggle(CONTROLS_GROUP, 'rumble', msg('Rumble')),
  share(CONTROLS_GROUP, 'deadZone', msg('Dead zone'), MAX_DEAD_ZONE, 0.02),
  toggle(PICTURE, 'bloom', msg('Bloom')),
  toggle(PICTURE, 'shake', msg('Screen shake')),
  toggle(PICTURE, 'flashes', msg('Flashes')),
  { kind: 'choice', group: PICTURE, id: 'motion', label: msg('Motion'), default: defaults.motion, choices: MOTIONS },
  { kind: 'choice', group: PICTURE, id: 'uiScale', label: msg('UI size'), default: defaults.uiScale, choices: SIZES },
  toggle(PICTURE, 'autoQuality', msg('Lower quality when slow')),
  toggle(PICTURE, 'overlay', msg('Performance overlay')),
];
