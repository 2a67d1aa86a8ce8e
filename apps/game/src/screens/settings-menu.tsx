import type { Host } from '@fourship/core/sim';
import { shell, type Screen, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen, settings, settingValues } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { gameDevices } from '../input/devices.ts';
import { remappingOfKeys, remappingOfPad } from '../input/remapping.ts';
import { LanguageField } from '../language/language-field.tsx';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { CONTROLS_GROUP } from '../settings/built-in.ts';
import { gameSettings } from '../settings/store.ts';
import { PluginButtons } from './plugin-buttons.tsx';
import { remapScreen } from './remap.tsx';
import { SettingField } from './setting-fields.tsx';

function FullScreenButton({ host }: { host: Host }): VNode | null {
  const [full, setFull] = useState(document.fullscreenElement !== null);
  useLayoutEffect(() => {
    const follow = (): void => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  // An iPhone has none: there, the game fills the screen once it is added to the home screen.
  if (!document.fullscreenEnabled) return null;

  function toggle(): void {
    const done = full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    done.catch(() => host.get(shell).notify(t('The browser goes full screen only for a click, a tap or a key.')));
  }

  return <button onClick={toggle}>{full ? t('Leave full screen') : t('Full screen')}</button>;
}

function RemapButtons({ host }: { host: Host }): VNode {
  const [devices, store] = [host.get(gameDevices), host.get(gameSettings)];
  const { poller, connected } = devices;
  const pads = connected.value.flatMap((device) => poller.pads.filter((pad) => pad === device));
  const remappings = [
    ...(['keyboard', 'arrows'] as const).map((side) => remappingOfKeys(side, devices, store)),
    ...pads.map((pad) => remappingOfPad(pad, devices, store)),
  ];
  return (
    <>
      {remappings.map((remapping) => (
        <button key={remapping.title} onClick={() => host.get(shell).open(remapScreen, remapping)}>
          {remapping.title}
        </button>
      ))}
      {pads.length === 0 && <p class="muted">{t('Press a button on a pad to remap it.')}</p>}
    </>
  );
}

/** Every change takes effect and is saved at once. */
function SettingsMenu({ host, close }: ScreenProps): VNode {
  const values = host.get(settingValues);
  const declared = host.get(pluginFaults).working(host.owned(settings));
  // Mapping a pad takes a while, so each device has its own way back to the defaults.
  const restore = (): void => declared.forEach((setting) => values.set(setting, setting.default));

  return (
    <div class="panel settings">
      <header>
        <h1>{t('Settings')}</h1>
        <LanguageField host={host} />
      </header>
      <div class="settings-groups">
        {[...new Set(declared.map(({ group }) => group))].map((group) => (
          <fieldset key={group}>
            <legend>{t(group)}</legend>
            {declared.map(
              (setting) =>
                setting.group === group && <SettingField key={setting.id} values={values} setting={setting} />,
            )}
            {group === CONTROLS_GROUP && <RemapButtons host={host} />}
          </fieldset>
        ))}
      </div>
      <div class="row">
        <button class="primary" onClick={close}>
          {t('Back')}
        </button>
        <FullScreenButton host={host} />
        <PluginButtons host={host} menu="settings" />
        <button onClick={restore}>{t('Restore defaults')}</button>
      </div>
    </div>
  );
}

/** Sound, picture and controls. */
export const settingsScreen: Screen = defineScreen('settings', 'menu', SettingsMenu);
