import type { Host } from '@fourship/core/sim';
import { shell, type Launcher, type MenuEntry } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { field } from '../../contract/index.ts';
import { launch } from './launch.ts';

function launcher(id: string, label: string, order: number, description: string): Launcher {
  const start = (host: Host, query: URLSearchParams): Promise<void> => launch(host, id, query);
  return { id, label, description, order, load: () => Promise.resolve({ default: start }) };
}

/** Survival's ways to play on the couch. */
export const LAUNCHERS: readonly (Launcher & { readonly backdrop?: string })[] = [
  {
    ...launcher('mission', msg('Mission'), 0, msg('Fifteen minutes, three bosses, one way out.')),
    backdrop: 'endless',
  },
  launcher('endless', msg('Endless'), 10, msg('The horde never stops growing. How long can you last?')),
  launcher('swarm', msg('Swarm'), 11, msg('Ten thousand enemies within three minutes.')),
  launcher('practice', msg('Practice'), 80, msg('An empty arena. Pause to summon any hull, weapon, enemy or boss.')),
];

/** Survival's buttons in the game's menus. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  {
    menu: 'pause',
    label: msg('Summon'),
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
    label: msg('Hull model'),
    order: 0,
    activate(host) {
      host
        .get(shell)
        .open({ id: 'hull-model', kind: 'menu', load: () => import('../models/model-menu.tsx') }, undefined);
    },
  },
];
