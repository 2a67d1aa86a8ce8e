import { shell, type MenuEntry, type ScreenProps } from '@fourship/core/view';
import { formatList, msg, t } from '@fourship/kit/sim';
import { liveValues } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { offeredLaunchers } from '../offered-launchers.ts';
import { runLauncher } from '../run-launcher.ts';
import { crewScreen } from './crew-menu.tsx';
import { CrewStrip } from './crew-strip.tsx';
import { Logo } from './logo.tsx';
import { MenuPanels } from './menu-panels.tsx';
import { hasChoices, openPlay } from './play/play.tsx';
import { activateEntry, entriesIn } from './plugin-buttons.tsx';
import { settingsScreen } from './settings-menu.tsx';
import { arrangeTitle, GROUP_LABELS, waysToPlay, type Submenu, type TitleItem } from './title-items.ts';
import { useOneAtATime } from './use-one-at-a-time.ts';

const CREW: MenuEntry = {
  menu: 'title',
  group: 'together',
  label: msg('Crew'),
  order: Infinity,
  describe: () => t('Share this screen: add pilots and bots, and say who holds what.'),
  activate: (host) => void host.get(shell).open(crewScreen, undefined),
};

function labelOf(item: TitleItem): string {
  if (item.kind === 'play') return t('Play');
  if (item.kind === 'group') return t(GROUP_LABELS[item.group]);
  return t(item.kind === 'entry' ? item.entry.label : item.launcher.label);
}

/** The few ways in, and the crew as it gathers. A group opens in place, so that the crew stays in sight. */
export function Title({ host }: ScreenProps): VNode {
  const launchers = offeredLaunchers(host);
  const ways = waysToPlay(launchers);
  const { large, small } = arrangeTitle(launchers, [...entriesIn(host, 'title'), CREW], hasChoices(host, ways));
  const [opened, setOpened] = useState<{ readonly group: Submenu; readonly closed?: boolean }>();
  const submenu = large.find((item) => item.kind === 'group' && item.group === opened?.group);
  const inside = submenu?.kind === 'group' && !opened?.closed ? submenu : undefined;
  const list = useRef<HTMLDivElement>(null);
  const once = useOneAtATime();

  // Going in lands on the group's first button, and coming out on the group.
  useLayoutEffect(() => {
    const at = inside || !submenu ? 0 : large.indexOf(submenu);
    if (opened) list.current?.querySelectorAll('button').item(at).focus();
  }, [opened]);

  // Something to go on with may be found only after the title has opened.
  const lead = large.length > 0 ? labelOf(large[0]) : undefined;
  useLayoutEffect(() => {
    const [first, second] = list.current?.children ?? [];
    if (!inside && second === document.activeElement) (first as HTMLElement).focus();
  }, [lead]);

  function describe(item: TitleItem): string | undefined {
    if (item.kind === 'play') return formatList(ways.map(({ label }) => t(label)));
    if (item.kind === 'group') return formatList(item.items.map(labelOf));
    if (item.kind === 'launcher') return t(item.launcher.description);
    try {
      return item.entry.describe?.(host);
    } catch (error) {
      host.get(pluginFaults).report(t('“{label}” did not work.', { label: labelOf(item) }), error);
      return undefined;
    }
  }

  function activate(item: TitleItem): void {
    if (item.kind === 'group') setOpened({ group: item.group });
    else if (item.kind === 'entry') activateEntry(host, item.entry);
    else once(() => (item.kind === 'play' ? openPlay(host) : runLauncher(host, item.launcher, new URLSearchParams())));
  }

  const buttonFor = (item: TitleItem, description?: string, primary?: boolean): VNode => (
    <button
      key={labelOf(item)}
      class={primary ? 'primary' : undefined}
      aria-label={labelOf(item)}
      aria-description={description}
      data-group={item.kind === 'play' ? 'play' : item.kind === 'group' ? item.group : undefined}
      data-testid={item.kind === 'entry' ? item.entry.testId : undefined}
      onClick={() => activate(item)}
    >
      <b>{labelOf(item)}</b>
      {description && <span dir="auto">{description}</span>}
    </button>
  );

  return (
    <div class="title" data-testid="title">
      <Logo />
      <p class="title-message" role="status" dir="auto" data-testid="title-message">
        {liveValues(host).message}
      </p>
      <div class="title-ways" ref={list}>
        {inside && <h2>{labelOf(inside)}</h2>}
        {(inside?.items ?? large).map((item, index) => buttonFor(item, describe(item), index === 0 && !inside))}
        {launchers.length === 0 && <p class="muted">{t('This copy of the game has no way to play.')}</p>}
      </div>
      <div class="title-more">
        {inside ? (
          <button key="back" data-back onClick={() => setOpened({ group: inside.group, closed: true })}>
            {t('Back')}
          </button>
        ) : (
          small.map((item) => buttonFor(item))
        )}
        <button key="settings" onClick={() => host.get(shell).open(settingsScreen, undefined)}>
          {t('Settings')}
        </button>
      </div>
      <CrewStrip host={host} />
      <MenuPanels host={host} menu="title" />
    </div>
  );
}
