import type { Host } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { MAX_DEAD_ZONE } from '../input/bindings.ts';
import { gameDevices } from '../input/devices.ts';
import { DEFAULT_SETTINGS, UI_SCALES } from '../settings/schema.ts';
import { gameSettings } from '../settings/store.ts';
import { nameOfDevice } from './device-names.ts';
import { remapScreen } from './index.ts';
import { PluginButtons } from './plugin-buttons.tsx';
import { Choice, Slider, Toggle } from './setting-fields.tsx';
import { useChanges } from './use-changes.ts';

const MOTIONS = [
  ['system', 'As the system'],
  ['reduced', 'Reduced'],
  ['full', 'Full'],
] as const;
const SIZES = UI_SCALES.map((scale) => [scale, `${Math.round(scale * 100)}%`] as const);

function FullScreenButton({ host }: { host: Host }): VNode | null {
  useChanges((listener) => {
    document.addEventListener('fullscreenchange', listener);
    return () => document.removeEventListener('fullscreenchange', listener);
  });
  // An iPhone has none: there, the game fills the screen once it is added to the home screen.
  if (!document.fullscreenEnabled) return null;

  function toggle(): void {
    const done = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    done.catch(() => host.get(shell).notify('The browser goes full screen only for a click, a tap or a key.'));
  }

  return <button onClick={toggle}>{document.fullscreenElement ? 'Leave full screen' : 'Full screen'}</button>;
}

/** Every change takes effect and is saved at once. */
export function SettingsMenu({ host, close }: ScreenProps): VNode {
  const store = host.get(gameSettings);
  const { poller } = host.get(gameDevices);
  useChanges(store.changed.on);
  useChanges(poller.pressed.on);
  useChanges(poller.unplugged.on);
  // Mapping a pad takes a while, so each device has its own way back to the defaults.
  const { keyboard, arrows, pads, ...defaults } = DEFAULT_SETTINGS;

  return (
    <div class="panel settings">
      <h1>Settings</h1>
      <div class="settings-groups">
        <fieldset>
          <legend>Sound</legend>
          <Slider store={store} name="volume" label="Volume" />
          <Slider store={store} name="effectsVolume" label="Effects" />
          <Slider store={store} name="musicVolume" label="Music" />
        </fieldset>
        <fieldset>
          <legend>Controls</legend>
          <Toggle store={store} name="rumble" label="Rumble" />
          <Slider store={store} name="deadZone" label="Dead zone" max={MAX_DEAD_ZONE} step={2} />

          {(['keyboard', 'arrows', ...poller.pads] as const).map((device) => (
            <button key={nameOfDevice(device)} onClick={() => host.get(shell).open(remapScreen, { device })}>
              Remap {nameOfDevice(device).toLowerCase()}
            </button>
          ))}

          {poller.pads.length === 0 && <p class="muted">Press a button on a pad to remap it.</p>}
        </fieldset>
        <fieldset>
          <legend>Picture</legend>
          <Toggle store={store} name="bloom" label="Bloom" />
          <Toggle store={store} name="shake" label="Screen shake" />
          <Toggle store={store} name="flashes" label="Flashes" />
          <Choice store={store} name="motion" label="Motion" choices={MOTIONS} />
          <Choice store={store} name="uiScale" label="UI size" choices={SIZES} />
          <Toggle store={store} name="autoQuality" label="Lower quality when slow" />
          <Toggle store={store} name="overlay" label="Performance overlay" />
        </fieldset>
      </div>
      <div class="row">
        <button class="primary" onClick={close}>
          Back
        </button>
        <FullScreenButton host={host} />
        <PluginButtons host={host} menu="settings" />
        <button onClick={() => void store.change(defaults)}>Restore defaults</button>
      </div>
    </div>
  );
}
