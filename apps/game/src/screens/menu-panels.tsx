import { msg } from '@fourship/kit/sim';
import { menuPanels, type MenuPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { LazyPanel } from './lazy-panel.tsx';

const APOLOGY = msg('Part of the menu could not be shown.');

/** What plugins show beside a menu's buttons. */
export function MenuPanels({ host, menu }: MenuPanelProps): VNode {
  const faults = host.get(pluginFaults);
  const wanted = host
    .owned(menuPanels)
    .filter(
      ({ plugin, value }) => value.menus.includes(menu) && faults.guard(plugin, () => value.when?.(host) ?? true),
    );
  return (
    <div class="menu-panels">
      {wanted.map(({ plugin, value }) => (
        <LazyPanel key={`${plugin} ${value.id}`} load={value.load} props={{ host, menu }} apology={APOLOGY} />
      ))}
    </div>
  );
}
