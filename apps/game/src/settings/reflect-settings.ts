import type { Preferences } from '@fourship/core/view';
import type { SettingsStore } from './store.ts';

/** Shows the settings to stylesheets, on the root element, and to plugins, as the returned preferences. */
export function reflectSettings(settings: SettingsStore): Preferences {
  const system = matchMedia('(prefers-reduced-motion: reduce)');
  const preferences = { flashes: true, reducedMotion: false };

  function reflect(): void {
    const { flashes, motion, uiScale } = settings.current;
    preferences.flashes = flashes;
    preferences.reducedMotion = motion === 'system' ? system.matches : motion === 'reduced';
    const { dataset, style } = document.documentElement;
    dataset.flashes = flashes ? 'on' : 'off';
    dataset.motion = preferences.reducedMotion ? 'reduced' : 'full';
    style.setProperty('--ui-scale', `${uiScale}`);
  }

  reflect();
  settings.changed.on(reflect);
  addEventListener('focus', () => void settings.refresh());
  system.addEventListener('change', reflect);
  return preferences;
}
