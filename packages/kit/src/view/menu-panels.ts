import { defineSlot, type Host, type Lazy, type Slot } from '@fourship/core/sim';
import type { ComponentType } from 'preact';

/** A menu that has room for panels. */
export type PanelMenu = 'title' | 'play' | 'pause';

/** What a menu's panel is given. */
export interface MenuPanelProps {
  readonly host: Host;
  readonly menu: PanelMenu;
}

/** Something beside a menu's buttons, such as a code to scan. The menu does not wait for it. */
export interface MenuPanel {
  readonly id: string;
  readonly menus: readonly PanelMenu[];
  readonly when?: (host: Host) => boolean;
  readonly load: Lazy<ComponentType<MenuPanelProps>>;
}

/** Plugins' panels on the title, the pause menu, and the first free seat of the screen before a run. */
export const menuPanels: Slot<MenuPanel> = defineSlot('view.menu-panels');
