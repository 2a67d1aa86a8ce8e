import { createChannel, type Channel } from '@fourship/kit/sim';
import type { MenuCommand } from '@fourship/kit/view';
import type { SettingsStore } from '../settings/store.ts';
import type { LayOut } from './assists.ts';
import { MENU_COMMANDS, MOVE_COMMANDS } from './bindings.ts';
import { createEchoFilter } from './pad-echoes.ts';
import { createPad, type Pad } from './pad.ts';
import { isRealPad } from './read-pads.ts';
import type { ControlScheme } from './scheme.ts';

/** A way to move the focus. */
export type Direction = Exclude<MenuCommand, (typeof MENU_COMMANDS)[number]>;

/** A control that has just gone down, or a direction that is being held. */
export interface PadPress {
  readonly pad: Pad;
  /** Undefined for a repeat. */
  readonly control: string | undefined;
  readonly command: MenuCommand | undefined;
}

/** Turns the browser's readings into pads and presses. */
export interface PadPoller {
  /** The connected pads that have been used, without copies. */
  readonly pads: readonly Pad[];
  readonly pressed: Channel<PadPress>;
  readonly unplugged: Channel<Pad>;
  poll(readings: readonly (Gamepad | null)[], now: number): void;
  /** For the browser's own word that a pad has gone, as another may take its index between two polls. */
  disconnect(index: number): void;
}

const REPEAT_AFTER_MS = 420;
const REPEAT_EVERY_MS = 110;

/** A poller that has seen no pad yet. */
export function createPadPoller(
  scheme: ControlScheme,
  settings: Pick<SettingsStore, 'current'>,
  layOut: LayOut,
): PadPoller {
  const byIndex = new Map<number, Pad>();
  const memory = new WeakMap<Pad, { active: Set<string>; holding?: Direction; repeatAt: number }>();
  const echoes = createEchoFilter();

  function emitPresses(pad: Pad, now: number): void {
    const before = memory.get(pad) ?? { active: new Set<string>(), repeatAt: 0 };
    const bound = pad.bindings();
    const held = MOVE_COMMANDS.filter((way) => bound[way].some((control) => pad.active.has(control)));
    // A stick pushed a little askew goes one way only.
    const holding =
      held.find((way) => way === before.holding) ?? held.sort((a, b) => pad.pressure(b) - pad.pressure(a)).at(0);
    const turned = holding !== before.holding;
    const repeats = holding !== undefined && !turned && now >= before.repeatAt;
    const repeatAt = turned ? now + REPEAT_AFTER_MS : repeats ? now + REPEAT_EVERY_MS : before.repeatAt;
    memory.set(pad, { active: new Set(pad.active), holding, repeatAt });

    for (const control of [...pad.active].filter((down) => !before.active.has(down))) {
      const commands = holding && turned ? [...MENU_COMMANDS, holding] : MENU_COMMANDS;
      poller.pressed.emit({ pad, control, command: commands.find((command) => bound[command].includes(control)) });
    }
    if (repeats) poller.pressed.emit({ pad, control: undefined, command: holding });
  }

  const poller = {
    pads: [] as Pad[],
    pressed: createChannel<PadPress>(),
    unplugged: createChannel<Pad>(),
    poll(readings: readonly (Gamepad | null)[], now: number): void {
      const real = readings.filter(isRealPad);
      for (const { index, id } of byIndex.values()) {
        if (!real.some((reading) => reading.index === index && reading.id === id)) poller.disconnect(index);
      }
      for (const reading of real) {
        const pad = byIndex.get(reading.index) ?? createPad(reading, scheme, settings, layOut);
        byIndex.set(reading.index, pad);
        pad.update(reading);
      }
      poller.pads = echoes.genuine([...byIndex.values()], now);
      for (const pad of poller.pads) emitPresses(pad, now);
    },
    disconnect(index: number): void {
      const pad = byIndex.get(index);
      if (!pad) return;
      pad.connected = false;
      byIndex.delete(index);
      poller.pads = poller.pads.filter((other) => other !== pad);
      poller.unplugged.emit(pad);
    },
  };
  return poller;
}
