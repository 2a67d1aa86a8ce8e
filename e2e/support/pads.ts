import type { Page } from '@playwright/test';

const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'L3',
  'R3',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;

export type PadButton = (typeof BUTTONS)[number];

interface FakePad {
  id: string;
  mapping: string;
  axes: number[];
  buttons: number[];
}

declare global {
  interface Window {
    fakePads: { pads: (FakePad | null)[]; rumbles: number[]; polled(): Promise<void> };
  }
}

function install() {
  let waiting: { polls: number; resolve: () => void }[] = [];
  const fake: Window['fakePads'] = (window.fakePads = {
    pads: [null, null, null, null],
    rumbles: [],
    polled: () => new Promise((resolve) => waiting.push({ polls: 3, resolve })),
  });
  const read = (pad: FakePad, index: number) => ({
    ...pad,
    index,
    connected: true,
    timestamp: performance.now(),
    axes: [...pad.axes],
    buttons: pad.buttons.map((value) => ({ value, pressed: value > 0.5, touched: value > 0 })),
    vibrationActuator: { playEffect: async () => fake.rumbles.push(index), reset: async () => 'complete' },
  });
  navigator.getGamepads = () => {
    for (const waiter of waiting) if (--waiter.polls === 0) waiter.resolve();
    waiting = waiting.filter(({ polls }) => polls > 0);
    return Array.from(fake.pads, (pad, index) => (pad ? (read(pad, index) as unknown as Gamepad) : null));
  };
}

/** Replaces the page's pads. Call it before opening the game. Each change resolves once the game has read it. */
export async function fakePads(page: Page) {
  await page.addInitScript(install);

  const put = (index: number, pad: FakePad | null) =>
    page.evaluate(
      ({ index, pad }) => {
        window.fakePads.pads[index] = pad;
        return window.fakePads.polled();
      },
      { index, pad },
    );
  const set = (index: number, part: 'axes' | 'buttons', from: number, values: number[]) =>
    page.evaluate(
      ({ index, part, from, values }) => {
        window.fakePads.pads[index]![part].splice(from, values.length, ...values);
        return window.fakePads.polled();
      },
      { index, part, from, values },
    );
  const hold = (index: number, button: PadButton) => set(index, 'buttons', BUTTONS.indexOf(button), [1]);
  const release = (index: number, button: PadButton) => set(index, 'buttons', BUTTONS.indexOf(button), [0]);

  return {
    plug: (index: number, pad: Partial<FakePad> = {}) =>
      put(index, { id: 'Test pad', mapping: 'standard', axes: [0, 0, 0, 0], buttons: BUTTONS.map(() => 0), ...pad }),
    unplug: (index: number) => put(index, null),
    hold,
    release,
    /** Down and up again within the page, so that a slow test never holds it long enough to repeat. */
    press: (index: number, button: PadButton) =>
      page.evaluate(
        async ({ index, at }) => {
          for (const value of [1, 0]) {
            window.fakePads.pads[index]!.buttons[at] = value;
            await window.fakePads.polled();
          }
        },
        { index, at: BUTTONS.indexOf(button) },
      ),
    /** Sets the left stick. */
    tilt: (index: number, x: number, y: number) => set(index, 'axes', 0, [x, y]),
    /** Sets the right stick. */
    aim: (index: number, x: number, y: number) => set(index, 'axes', 2, [x, y]),
    setAxis: (index: number, axis: number, value: number) => set(index, 'axes', axis, [value]),
    /** The index of the pad for each rumble so far. */
    rumbles: () => page.evaluate(() => window.fakePads.rumbles),
  };
}
