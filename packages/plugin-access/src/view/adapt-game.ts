import type { Host } from '@fourship/core/sim';
import { effect } from '@fourship/kit/sim';
import { wearPalette } from './colours/wear-palette.ts';
import { assistControls } from './controls/assist-controls.ts';
import { followMouse } from './controls/mouse.ts';
import { dressPage } from './dress-page.ts';
import './colours/colours.css';
import './controls/one-hand.css';

/** From now on, the colours and the controls follow the settings. */
export function adaptGame(host: Host): void {
  wearPalette(host);
  assistControls(host, followMouse());
  effect(() => dressPage(host, document.documentElement));
}
