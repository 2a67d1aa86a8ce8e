import type { SettingsStore } from '../settings/store.ts';
import { ARROWS, FLIGHT_COMMANDS, KEYBOARD, type Bindings, type Command } from './bindings.ts';
import { sampleOf, type Source } from './sample.ts';

/** One pilot's share of the keyboard. */
export type Side = 'keyboard' | 'arrows';

/** Keys by position, so that the layout and Caps Lock change nothing. */
export interface Keyboard {
  readonly sides: Readonly<Record<Side, Source>>;
  bindings(side: Side): Bindings;
  /** Whose key this is, and the command that it flies with, if any. */
  lookUp(code: string): { readonly side: Side; readonly command: Command | undefined };
  press(code: string): void;
  release(code: string): void;
  releaseAll(): void;
}

const DIRECTIONS: readonly Command[] = ['up', 'down', 'left', 'right'];

/** What each side of the keyboard is bound to until it is remapped. */
export const DEFAULT_KEYS: Readonly<Record<Side, Bindings>> = { keyboard: KEYBOARD, arrows: ARROWS };

/** A side's keys, with the player's remaps. */
export function keyBindings(side: Side, settings: Pick<SettingsStore, 'current'>): Bindings {
  return { ...DEFAULT_KEYS[side], ...settings.current[side] };
}

/** `isSplit` says whether a second pilot has taken the arrows. */
export function createKeyboard(settings: Pick<SettingsStore, 'current'>, isSplit: () => boolean): Keyboard {
  const held = new Set<string>();
  const tapped = new Set<string>();
  const bindings = (side: Side): Bindings => keyBindings(side, settings);

  function commandOn(side: Side, code: string): Command | undefined {
    const bound = bindings(side);
    return FLIGHT_COMMANDS.find((command) => bound[command].includes(code));
  }

  function lookUp(physical: string): ReturnType<Keyboard['lookUp']> {
    const spareEnter = physical === 'NumpadEnter' && !commandOn('keyboard', physical) && !commandOn('arrows', physical);
    const code = spareEnter ? 'Enter' : physical;
    const second = commandOn('arrows', code);
    if (isSplit() && (second ?? code === 'Enter')) return { side: 'arrows', command: second };
    const borrowed = second && DIRECTIONS.includes(second) ? second : undefined;
    return { side: 'keyboard', command: commandOn('keyboard', code) ?? borrowed };
  }

  const sourceFor = (side: Side): Source => ({
    sample() {
      const active = new Set<Command | undefined>();
      for (const code of [...held, ...tapped]) {
        const key = lookUp(code);
        if (key.side !== side) continue;
        active.add(key.command);
        tapped.delete(code);
      }
      return sampleOf((command) => Number(active.has(command)), 0);
    },
  });

  return {
    sides: { keyboard: sourceFor('keyboard'), arrows: sourceFor('arrows') },
    bindings,
    lookUp,
    press(code) {
      if (!held.has(code)) tapped.add(code);
      held.add(code);
    },
    release: (code) => void held.delete(code),
    releaseAll() {
      held.clear();
      tapped.clear();
    },
  };
}
