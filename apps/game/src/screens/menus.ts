export { CrewMenu } from './crew-menu.tsx';
export { DevicePicker } from './device-picker.tsx';
export { Pause } from './pause.tsx';
export { Remap } from './remap.tsx';
export { Results } from './results.tsx';
export { SettingsMenu } from './settings-menu.tsx';
export { Title } from './title.tsx';
