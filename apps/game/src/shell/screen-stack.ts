import { defineService, type Service } from '@fourship/core/sim';
import type { OpenOptions, Screen } from '@fourship/core/view';
import { signal, type ReadonlySignal } from '@fourship/kit/sim';

/** How the app opens its own screens. */
export interface StackOptions extends OpenOptions {
  /** Ignore presses at first, as a prompt does. */
  readonly guarded?: boolean;
  /** It goes under those that are open. */
  readonly atBottom?: boolean;
  /** Leave out the line of button hints. */
  readonly noHints?: boolean;
}

/** One opening of a screen. */
export interface OpenScreen {
  readonly key: number;
  readonly screen: Screen<unknown>;
  readonly params: unknown;
  readonly options: StackOptions;
  readonly close: () => void;
  /** It is on show, and past its guard if it has one. */
  ready: boolean;
}

/** The open screens. Only the top one can be driven. */
export interface ScreenStack {
  /** From the bottom up. The four below are read from it, so a screen that uses one follows it. */
  readonly screens: ReadonlySignal<readonly OpenScreen[]>;
  readonly open: readonly OpenScreen[];
  readonly top: OpenScreen | undefined;
  readonly hasMenu: boolean;
  readonly covered: boolean;
  push<Params>(screen: Screen<Params>, params: Params, options?: StackOptions): () => void;
  closeAll(): void;
  /** Whether a screen has the controls of whoever flies this roster slot. */
  takesControlsOf(slot: number | undefined): boolean;
}

/** The game's open screens. */
export const screenStack: Service<ScreenStack> = defineService('game.screen-stack');

/** An empty stack. */
export function createScreenStack(): ScreenStack {
  const screens = signal<readonly OpenScreen[]>([]);
  const anyOfKind = (kind: Screen['kind']): boolean => screens.value.some(({ screen }) => screen.kind === kind);
  let nextKey = 0;

  function become(open: readonly OpenScreen[]): void {
    const closed = screens.value.filter((entry) => !open.includes(entry));
    screens.value = open;
    for (const { options } of closed) options.onClose?.();
  }

  const stack: ScreenStack = {
    screens,
    get open() {
      return screens.value;
    },
    get top() {
      return screens.value.at(-1);
    },
    get hasMenu() {
      return anyOfKind('menu');
    },
    get covered() {
      return anyOfKind('cover');
    },
    push(screen, params, options = {}) {
      const close = (): void => {
        if (stack.open.includes(entry)) become(stack.open.filter((other) => other !== entry));
      };
      const entry = { key: nextKey++, screen: screen as Screen<unknown>, params, options, close, ready: false };
      const ceiling = screen.kind === 'menu' ? -1 : stack.open.findIndex((other) => other.options.staysOnTop);
      const at = options.atBottom ? 0 : ceiling < 0 ? stack.open.length : ceiling;
      become([...stack.open.slice(0, at), entry, ...stack.open.slice(at)]);
      return close;
    },
    closeAll: () => become([]),
    takesControlsOf: (slot) =>
      stack.open.some(({ screen: { kind }, options: { owner, owners } }) => {
        if (kind !== 'prompt') return kind !== 'bar';
        return owners ? owners().some((one) => one === slot) : owner === undefined || owner === slot;
      }),
  };
  return stack;
}
