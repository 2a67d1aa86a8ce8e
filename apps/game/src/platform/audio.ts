import { defineService, type Service } from '@fourship/core/sim';
import type { Audio } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import type { SettingsStore } from '../settings/store.ts';
import type { Notices } from '../shell/notices.ts';

/** The game's sound, as the shell holds it. */
export interface GameAudio extends Audio {
  /** Cuts off even what is already sounding, and offers no output, until it is called again with false. */
  silence(silent: boolean): void;
  /** Tries to start the sound. Some browsers count a pad's button as permission, though it sends no event. */
  wake(): void;
}

/** The sound with the app's own controls. */
export const gameAudio: Service<GameAudio> = defineService('game.audio');

const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown'];

/** Undefined where the browser has no Web Audio, or will not give this page another context. */
function openContext(): AudioContext | undefined {
  try {
    return new AudioContext({ latencyHint: 'interactive' });
  } catch {
    return undefined;
  }
}

/** Two volumes into one limiter, started by the first gesture and again by the first after any interruption. */
export function createAudio(settings: SettingsStore, notices: Pick<Notices, 'pin'>): GameAudio {
  const context = openContext();
  if (!context) return { output: undefined, silence: () => undefined, wake: () => undefined };
  const output = { context, effects: context.createGain(), music: context.createGain() };
  const limiter = context.createDynamicsCompressor();
  limiter.threshold.value = -10;
  output.effects.connect(limiter);
  output.music.connect(limiter);
  limiter.connect(context.destination);
  let silent = false;

  function followSettings(): void {
    const { volume, effectsVolume, musicVolume } = settings.current;
    // Squared, as the ear hears a slider that is linear in amplitude as all happening at the bottom.
    output.effects.gain.value = (volume * effectsVolume) ** 2;
    output.music.gain.value = (volume * musicVolume) ** 2;
    showHint();
  }

  function showHint(): void {
    const wanted = output.context.state !== 'running' && settings.current.volume > 0 && !silent;
    notices.pin('sound', wanted ? msg('Click for sound') : undefined);
  }

  function wake(): void {
    if (output.context.state !== 'running' && !document.hidden) output.context.resume().catch(showHint);
  }

  followSettings();
  settings.changed.on(followSettings);
  context.addEventListener('statechange', showHint);
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true });
  document.addEventListener('visibilitychange', () =>
    document.hidden ? void context.suspend().catch(showHint) : wake(),
  );

  return {
    wake,
    get output() {
      return context.state === 'running' && !silent ? output : undefined;
    },
    silence(now) {
      silent = now;
      if (silent) limiter.disconnect();
      else limiter.connect(context.destination);
      showHint();
    },
  };
}
