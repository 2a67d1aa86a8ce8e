import type { Host } from '@fourship/core/sim';
import { shell, type Launcher, type MenuEntry } from '@fourship/core/view';
import { field } from '../../contract/index.ts';
import { chosenDifficulty, launch } from './launch.ts';

function launcher(id: string, label: string, order: number, description: string): Launcher {
  const start = (host: Host, query: URLSearchParams): Promise<void> => launch(host, id, query);
  return { id, label, description, order, load: () => Promise.resolve({ default: start }) };
}

/** Survival's ways to play on the couch. */
export const LAUNCHERS: readonly (Launcher & { readonly backdrop?: string })[] = [
  { ...launcher('mission', 'Mission', 0, 'Fifteen minutes, three bosses, one way out.'), backdrop: 'endless' },
  launcher('endless', 'Endless', 10, 'The horde never stops growing. How long can you last?'),
  launcher('swarm', 'Swarm', 11, 'Ten thousand enemies within three minutes.'),
  launcher('practice', 'Practice', 80, 'An empty arena. Pause to summon any hull, weapon, enemy or boss.'),
];

/** Survival's buttons in the game's menus. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  {
    menu: 'title',
    label: 'Difficulty',
    order: 0,
    activate(host) {
      const screen = { id: 'difficulty', kind: 'menu', load: () => import('./difficulty.tsx') } as const;
      void chosenDifficulty(host).then((current) => host.get(shell).open(screen, current));
    },
  },
  {
    menu: 'pause',
    label: 'Summon',
    order: 0,
    when(host) {
      const { driver } = host.get(shell);
      return driver?.send !== undefined && driver.run.get(field).rules.summons;
    },
    activate(host, opener) {
      const { driver } = host.get(shell);
      if (!driver) return;
      const slot = opener ?? driver.localPilots[0];
      host.get(shell).open({ id: 'summon', kind: 'menu', load: () => import('./summon.tsx') }, { driver, slot });
    },
  },
  {
    menu: 'settings',
    label: 'Hull model',
    order: 0,
    activate(host) {
      host
        .get(shell)
        .open({ id: 'hull-model', kind: 'menu', load: () => import('../models/model-menu.tsx') }, undefined);
    },
  },
];
