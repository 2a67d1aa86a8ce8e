import type { Launcher, MenuEntry, TitleGroup } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';

/** One of the title's buttons. */
export type TitleItem =
  | { readonly kind: 'launcher'; readonly launcher: Launcher }
  | { readonly kind: 'entry'; readonly entry: MenuEntry }
  /** Opens the screen before a run, with these to choose from. */
  | { readonly kind: 'play' }
  | { readonly kind: 'group'; readonly group: Submenu; readonly items: readonly TitleItem[] };

/** A group that opens within the title. */
export type Submenu = Exclude<TitleGroup, 'play'>;

/** What the groups are called. */
export const GROUP_LABELS: Readonly<Record<Submenu, string>> = { together: msg('Together'), hangar: msg('Hangar') };

/** A title with no more than this to offer shows it all at once. */
const FEW = 7;

/** The launchers that Play leads to. */
export function waysToPlay(launchers: readonly Launcher[]): Launcher[] {
  return launchers.filter(({ group }) => group !== 'together' && group !== 'hangar');
}

/** The title's large buttons and its small ones. `hasChoices` says that there is something to choose before a run. */
export function arrangeTitle(
  launchers: readonly Launcher[],
  entries: readonly MenuEntry[],
  hasChoices: boolean,
): Record<'large' | 'small', TitleItem[]> {
  const asLauncher = (launcher: Launcher): TitleItem => ({ kind: 'launcher', launcher });
  const asEntry = (entry: MenuEntry): TitleItem => ({ kind: 'entry', entry });
  const others = entries.filter(({ primary }) => !primary);
  const ways = waysToPlay(launchers);
  const isFew = launchers.length + others.length <= FEW;
  const opensScreen = ways.length > 0 && (hasChoices || (!isFew && ways.length > 1));
  const first = [
    ...entries.filter(({ primary }) => primary).map(asEntry),
    ...(opensScreen ? [{ kind: 'play' } as const] : ways.map(asLauncher)),
  ];
  if (isFew) {
    const rest = launchers.filter((launcher) => !ways.includes(launcher));
    return { large: [...first, ...rest.map(asLauncher)], small: others.map(asEntry) };
  }

  const groups = (['together', 'hangar'] as const).flatMap((group): TitleItem[] => {
    const items = [
      ...launchers.filter((launcher) => launcher.group === group).map(asLauncher),
      ...others.filter((entry) => entry.group === group).map(asEntry),
    ];
    return items.length > 1 ? [{ kind: 'group', group, items }] : items;
  });
  const loose = others.filter(({ group }) => group === undefined || !(group in GROUP_LABELS));
  return { large: [...first, ...groups], small: loose.map(asEntry) };
}
