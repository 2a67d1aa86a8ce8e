import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { computed, describeError, onChange } from '@fourship/kit/sim';
import { settingValues } from '@fourship/kit/view';
import { cruise, hand, palette, toggles } from './settings.ts';
import { accessState } from './state.ts';

/** Fetches the code for colours and controls when they are first changed: before the title, for a player who comes back. */
export async function startAccess(host: Host): Promise<void> {
  const [values, { highContrast, systemContrast }] = [host.get(settingValues), host.get(accessState)];
  const system = matchMedia('(prefers-contrast: more)');
  systemContrast.value = system.matches;
  system.addEventListener('change', () => (systemContrast.value = system.matches));

  const wanted = computed(
    () => highContrast.value || [palette, hand, toggles, cruise].some((one) => values.get(one) !== one.default),
  );
  let started = false;

  async function start(): Promise<void> {
    if (!wanted.value) return;
    try {
      const { adaptGame } = await import('./adapt-game.ts');
      if (!started) adaptGame(host);
      started = true;
    } catch (error) {
      host.get(shell).notify(describeError(error));
    }
  }

  onChange(wanted, () => void start());
  await start();
}
