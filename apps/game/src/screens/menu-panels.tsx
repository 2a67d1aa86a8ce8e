import { t } from '@fourship/kit/sim';
import { menuPanels, type MenuPanel, type MenuPanelProps } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { useLazy } from '../shell/use-lazy.ts';

/** A panel that fails is left out, and the menu stays. */
function Panel({ panel, ...props }: MenuPanelProps & { readonly panel: MenuPanel }): VNode | null {
  const fail = (error: unknown): void =>
    props.host.get(pluginFaults).report(t('Part of the menu could not be shown.'), error);
  const [error] = useErrorBoundary(fail) as [unknown, unknown];
  const Content = useLazy(panel.load, fail);
  return Content && !error ? <Content {...props} /> : null;
}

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
        <Panel key={`${plugin} ${value.id}`} host={host} menu={menu} panel={value} />
      ))}
    </div>
  );
}
