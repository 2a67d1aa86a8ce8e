import type { Host } from '@fourship/core/sim';
import { menuEntries, type MenuEntry } from '@fourship/core/view';
import type { VNode } from 'preact';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { useChanges } from './use-changes.ts';

/** The buttons that plugins add to one of the game's menus. */
export function PluginButtons({ host, menu, slot }: { host: Host; menu: MenuEntry['menu']; slot?: number }): VNode {
  const faults = host.get(pluginFaults);
  // What a button opened may have changed which are wanted.
  useChanges(host.get(screenStack).changed.on);
  const entries = host
    .owned(menuEntries)
    .filter(({ plugin, value }) => value.menu === menu && faults.guard(plugin, () => value.when?.(host) ?? true))
    .sort((a, b) => a.value.order - b.value.order);

  function activate(entry: MenuEntry): void {
    try {
      entry.activate(host, slot);
    } catch (error) {
      faults.report(`${entry.label} failed`, error);
    }
  }

  return (
    <>
      {entries.map(({ plugin, value }) => (
        <button key={`${plugin} ${value.label}`} onClick={() => activate(value)}>
          {value.label}
        </button>
      ))}
    </>
  );
}
