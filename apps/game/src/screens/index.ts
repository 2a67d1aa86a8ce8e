import type { Run } from '@fourship/core/sim';
import type { Screen, ScreenProps } from '@fourship/core/view';
import type { Side } from '../input/keyboard.ts';
import type { Pad } from '../input/pad.ts';

type Menus = typeof import('./menus.ts');
type ParamsOf<Name extends keyof Menus> = Parameters<Menus[Name]>[0] extends ScreenProps<infer Params> ? Params : never;

/** The game's own menus are one download, so that once the title has loaded, pausing never needs the network. */
function menu<Name extends keyof Menus>(id: string, name: Name): Screen<ParamsOf<Name>> {
  return { id, kind: 'menu', load: async () => ({ default: (await import('./menus.ts'))[name] as never }) };
}

/** The first screen. */
export const titleScreen: Screen = menu('title', 'Title');

/** `slot` is the pilot who paused, if one did. */
export const pauseScreen: Screen<{ readonly slot: number | undefined }> = menu('pause', 'Pause');

/** How a run went, for every pilot. */
export const resultsScreen: Screen<{ readonly run: Run; readonly again: () => void }> = menu('results', 'Results');

/** Who is on the couch. */
export const crewScreen: Screen = menu('crew', 'CrewMenu');

/** Moves a player to another device. */
export const deviceScreen: Screen<{ readonly player: number }> = menu('device', 'DevicePicker');

/** Sound, picture and controls. */
export const settingsScreen: Screen = menu('settings', 'SettingsMenu');

/** Rebinds one side of the keyboard, or one model of pad. */
export const remapScreen: Screen<{ readonly device: Side | Pad }> = menu('remap', 'Remap');
