import { isSwitchedOn, sniffText, type Host, type Run } from '@fourship/core/sim';
import {
  defineViewPlugin,
  fileOpeners,
  hudWidgets,
  launchers,
  menuEntries,
  observers,
  outfitters,
  shell,
  startupTasks,
  storage,
  type Screen,
  type ViewPlugin,
} from '@fourship/core/view';
import { downloadName, describeError, msg, t } from '@fourship/kit/sim';
import { liveValues, notifyIfFails, resultsPanels, secretRunCounters, whyLocked } from '@fourship/kit/view';
import { lastPayout, save } from '../contract/index.ts';
import { loadoutOf } from '../shared/loadout.ts';
import { PROFILE_FORMAT } from '../shared/profile.ts';
import { TUTORIAL } from '../sim/progress.ts';
import { cashier, createCashier } from './earnings/cashier.ts';
import { LINK_MARK } from './moving/link-mark.ts';
import { createSave } from './profile/save.ts';
import { catalogue, followCatalogue } from './shop/catalogue.ts';
import { whyUnowned } from './shop/why-unowned.ts';

const hangarScreen: Screen = { id: 'hangar', kind: 'menu', load: () => import('./screen/hangar-screen.tsx') };

function openHangar(host: Host): void {
  host.get(shell).open(hangarScreen, undefined);
}

function isTutorial(run: Run | undefined): boolean {
  return run?.setup.scenario === TUTORIAL;
}

function isProfile(name: string, head: Uint8Array): boolean {
  const text = sniffText(head);
  return text.includes(`"${PROFILE_FORMAT}"`) || name.startsWith(downloadName('profile'));
}

/** Through its launcher, which knows the player's difficulty. */
async function flyMission(host: Host): Promise<void> {
  const launcher = host.all(launchers).find(({ id }) => id === 'mission');
  try {
    await (await launcher?.load())?.default(host, new URLSearchParams());
  } catch (error) {
    host.get(shell).notify(t('The mission could not start. {reason}', { reason: describeError(error) }));
  }
}

/** Takes the profile out of the address first, so that a reload does not ask again. */
function followLink(host: Host): void {
  const { hash, pathname, search } = location;
  if (!hash.startsWith(LINK_MARK)) return;
  history.replaceState(history.state, '', `${pathname}${search}`);
  notifyIfFails(host, async () => (await import('./moving/move-in.ts')).default(host, hash));
}

async function loadProfile(host: Host): Promise<void> {
  await host.get(save).refresh();
  addEventListener('focus', () => void host.get(save).refresh());
  addEventListener('hashchange', () => followLink(host));
  followLink(host);
}

/** The profile, the shop, the daily run and the tutorial. */
const hangarView: ViewPlugin = defineViewPlugin({
  id: 'hangar',
  core: { min: 2 },
  requires: ['survival'],
  provides: [
    save.provide((host) => createSave(host.get(storage), (message) => host.get(shell).notify(message))),
    catalogue.provide(followCatalogue),
    whyLocked.wrap(whyUnowned),
    cashier.provide(createCashier),
    lastPayout.provide((host) => host.get(cashier).lastPayout),
    secretRunCounters.fill((host, { setup }, byHand, frames) => {
      if (byHand)
        notifyIfFails(host, async () => (await import('./earnings/pay-turn.ts')).default(host, setup, frames));
    }),
    resultsPanels.fill({
      id: 'hangar.credits',
      area: 'tiles',
      order: 10,
      load: () => import('./earnings/payout-tile.tsx'),
    }),
    resultsPanels.fill({
      id: 'hangar.payout',
      area: 'facts',
      order: 20,
      load: () => import('./earnings/payout-fact.tsx'),
    }),
    startupTasks.fill(loadProfile),
    outfitters.fill((host) => loadoutOf(host.get(save).current.value, host.get(catalogue))),
    observers.fill({ load: () => import(/* preload: flight */ './earnings/pay-runs.ts') }),
    launchers.fill(
      {
        id: TUTORIAL,
        label: msg('Tutorial'),
        description: msg('New here? Learn to fly in one minute.'),
        order: 15,
        load: () => import('./tutorial/launch.ts'),
      },
      {
        id: 'daily',
        label: msg('Daily run'),
        description: msg('A mission on the seed that everybody has today.'),
        order: 25,
        scenarios: () => ['mission'],
        load: () => import('./daily/launch.ts'),
      },
    ),
    menuEntries.fill(
      {
        menu: 'title',
        group: 'hangar',
        label: msg('Shop'),
        describe: () => t('Spend credits on hulls, guns and bonuses.'),
        order: 10,
        activate: openHangar,
      },
      { menu: 'results', label: msg('Hangar'), order: 10, activate: openHangar },
      {
        menu: 'results',
        label: msg('Fly a mission'),
        order: 0,
        primary: true,
        when: (host) =>
          isTutorial(host.get(shell).driver?.run) && isSwitchedOn(liveValues(host).values, 'mode', 'mission'),
        activate: (host) => void flyMission(host),
      },
    ),
    hudWidgets.fill(
      { id: 'hangar.beacon', when: isTutorial, load: () => import('./tutorial/beacon.tsx') },
      { id: 'hangar.coach', when: isTutorial, load: () => import('./tutorial/coach.tsx') },
    ),
    fileOpeners.fill({ kind: msg('a profile'), claims: isProfile, load: () => import('./profile/import-profile.ts') }),
  ],
});

export default hangarView;
