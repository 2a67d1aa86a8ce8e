import type { Host } from '@fourship/core/sim';
import type { MenuEntry } from '@fourship/core/view';
import { msg, t } from '@fourship/kit/sim';
import { notifyIfFails } from '@fourship/kit/view';
import { continuing, describeWaiting } from './continue/continuing.ts';
import type { WaitingRun } from './continue/documents.ts';
import { openList } from './open-list.ts';
import { rewindOnShow } from './rewind/rewinds.ts';

const waitingIn = (host: Host): readonly WaitingRun[] => host.get(continuing).waiting.value;

/** A button whose work is loaded when it is pressed. */
function lazily(work: (host: Host) => Promise<void>): MenuEntry['activate'] {
  return (host) => notifyIfFails(host, () => work(host));
}

const listButton = { label: msg('Replays'), order: 60, activate: openList };
const rewindButton = {
  menu: 'results',
  order: 5,
  testId: 'rewind',
  activate: lazily(async (host) => (await import('./rewind/rewind.ts')).rewind(host)),
} as const;

/** The plugin's buttons in the game's menus. */
export const MENU_ENTRIES: readonly MenuEntry[] = [
  { ...listButton, menu: 'title', group: 'hangar', describe: () => t('Watch a run again, or take it over.') },
  { ...listButton, menu: 'results' },
  {
    menu: 'title',
    label: msg('Continue'),
    order: 0,
    primary: true,
    testId: 'continue',
    when: (host) => waitingIn(host).length > 0,
    describe: (host) => waitingIn(host).slice(0, 1).map(describeWaiting).join(),
    activate: lazily(async (host) => {
      const latest = waitingIn(host).at(0);
      if (latest) await (await import('./continue/continue-run.ts')).continueRun(host, latest);
    }),
  },
  {
    menu: 'pause',
    label: msg('Save and quit'),
    order: 90,
    when: (host) => host.get(continuing).saveAndQuit !== undefined,
    activate: lazily(async (host) => host.get(continuing).saveAndQuit?.()),
  },
  { ...rewindButton, label: msg('Rewind 10 s'), when: (host) => rewindOnShow(host)?.practice === false },
  { ...rewindButton, label: msg('Rewind again'), primary: true, when: (host) => rewindOnShow(host)?.practice === true },
];
