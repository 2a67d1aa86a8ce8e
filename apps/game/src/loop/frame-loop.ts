import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { runNotes } from '@fourship/kit/view';
import { gameDevices } from '../input/devices.ts';
import type { Page } from '../page.ts';
import { gameSettings } from '../settings/store.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { gameStage } from '../stage/create-stage.ts';
import type { Overlay } from './overlay.ts';
import { pluginFaults } from './plugin-faults.ts';
import { gameSession } from './session.ts';

/** A longer gap between frames counts as this long. */
const MAX_FRAME_SECONDS = 0.25;

/** Polls, steps and draws once for each frame of the display. Time comes only from the frames' own stamps. */
export function startFrameLoop(host: Host, page: Page): void {
  const session = host.get(gameSession);
  const devices = host.get(gameDevices);
  const stage = host.get(gameStage);
  const settings = host.get(gameSettings);
  let overlay: Overlay | undefined;
  let last: number | undefined;

  function drawFrame(now: number): void {
    requestAnimationFrame(drawFrame);
    const seconds = Math.min(Math.max(0, now - (last ?? now)) / 1000, MAX_FRAME_SECONDS);
    last = now;
    devices.beforeFrame.emit();
    try {
      const started = performance.now();
      session.advance(seconds);
      const stepped = performance.now();
      session.draw(seconds);
      overlay?.note(seconds, stepped - started, performance.now() - stepped);
    } catch (error) {
      // The simulation or its driver has thrown. A run in an unknown state cannot go on, but its last save can.
      if (session.run) host.get(runNotes).setAside(session.run);
      if (session.driver) host.get(shell).quit();
      else session.replace();
      host.get(pluginFaults).report(t('Something went wrong, and the run was stopped.'), error);
    }
    const drawn = session.run && !session.paused && !host.get(screenStack).covered;
    if (drawn && seconds > 0) stage.noteFrame(seconds);
  }

  function loadOverlayIfWanted(): void {
    if (!settings.current.overlay || overlay) return;
    import('./overlay.ts').then(
      ({ createOverlay }) => (overlay ??= createOverlay(host, page.root)),
      (error: unknown) => host.get(pluginFaults).report(t('The overlay could not load.'), error),
    );
  }

  // The time that a tab spends hidden is nobody's to catch up on.
  document.addEventListener('visibilitychange', () => (last = undefined));
  settings.changed.on(loadOverlayIfWanted);
  loadOverlayIfWanted();
  requestAnimationFrame(drawFrame);
}
