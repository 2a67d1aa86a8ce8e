import type { Host } from '@fourship/core/sim';
import { menuEntries, type MenuEntry } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { screenStack } from '../shell/screen-stack.ts';

/** What plugins want in one of the game's menus now, in order. */
export function entriesIn(host: Host, menu: MenuEntry['menu']): MenuEntry[] {
  const faults = host.get(pluginFaults);
  // Reading this has a menu drawn again when a screen closes, which may have changed what is wanted.
  if (host.get(screenStack).open.length === 0) return [];
  return host
    .owned(menuEntries)
    .filter(({ plugin, value }) => value.menu === menu && faults.guard(plugin, () => value.when?.(host) ?? true))
    .map(({ value }) => value)
    .sort((a, b) => a.order - b.order);
}

/** Does what an entry is for, and tells the player if that fails. */
export function activateEntry(host: Host, entry: MenuEntry, slot?: number): void {
  try {
    entry.activate(host, slot);
  } catch (error) {
    host.get(pluginFaults).report(t('“{label}” did not work.', { label: t(entry.label) }), error);
  }
}

/** A button for each entry. `slot` is the pilot who opened the menu, if one did. */
export function EntryButtons(props: { host: Host; entries: readonly MenuEntry[]; slot?: number }): VNode {
  const { host, entries, slot } = props;
  return (
    <>
      {entries.map((entry) => (
        <button
          key={entry.label}
          class={entry.primary ? 'primary' : undefined}
          data-testid={entry.testId}
          onClick={() => activateEntry(host, entry, slot)}
        >
          {t(entry.label)}
        </button>
      ))}
    </>
  );
}

/** The buttons that plugins add to one of the game's menus. */
export function PluginButtons({ host, menu, slot }: { host: Host; menu: MenuEntry['menu']; slot?: number }): VNode {
  return <EntryButtons host={host} entries={entriesIn(host, menu)} slot={slot} />;
}
