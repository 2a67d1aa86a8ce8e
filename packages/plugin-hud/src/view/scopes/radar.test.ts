import { createRun, createSetup, DT, type Run } from '@fourship/core/sim';
import { arena } from '@fourship/kit/sim';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { colourFilter } from '@fourship/kit/view';
import { Drop, field, HOSTILE_COLOUR } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRadar } from './radar.ts';

const ground = (more: object) => [
  { id: 'ground', revision: 1, provides: [arena.wrap((stock) => ({ ...stock, ...more }))] },
];
const isBeyond = (x: number) => x > 1000;

/** Each is out of view, and within the radar's reach. */
const THINGS: Record<string, { plugins?: object[]; add?: (run: Run) => unknown }> = {
  enemy: { add: (run) => run.get(field).spawn('mote', 1100, 0) },
  elite: { add: (run) => run.get(field).spawn('mote', 1100, 0, true) },
  boss: { add: (run) => run.get(field).spawn('warden', 1100, 0) },
  drop: { add: (run) => run.get(field).leaveDrop(Drop.bomb, 1100, 0, run.pilots.slots[0]) },
  solid: { plugins: ground({ open: false, isSolid: isBeyond }) },
  harm: { plugins: ground({ isHarmful: isBeyond }) },
  pilot: { add: (run) => (run.pilots.slots[0].x = 1100) },
};

/** The colour and the pen's strokes of the last thing that the radar fills out there, with danger yellow and all else blue. */
async function markOf(thing: string, contrast = 'standard') {
  const stock = [...HOSTILE_COLOUR];
  onTestFinished(() => void (Object.assign(HOSTILE_COLOUR, stock), vi.unstubAllGlobals()));
  Object.assign(HOSTILE_COLOUR, [1, 1, 0]);
  const { host } = await startStagedGame({ provides: [colourFilter.provide(() => () => () => [0, 0, 1])] });
  const plugins = [survival, ...(THINGS[thing].plugins ?? [])];
  const run = createRun(plugins, createSetup(plugins, { scenario: 'practice', seed: 1 }));
  THINGS[thing].add?.(run);

  let [path, mark] = [[], undefined];
  const pen = new Proxy(
    { fillStyle: '' },
    {
      get:
        (styles, verb) =>
        (...numbers) => {
          path = verb === 'beginPath' || verb === 'fillRect' ? [] : path;
          path.push({ verb, numbers });
          if (/^fill/.test(String(verb)) && path.some((step) => step.numbers[0] > 900))
            mark = { colour: styles.fillStyle, path };
        },
    },
  );
  const canvas = { append() {}, setAttribute() {}, dataset: {}, getContext: () => pen };
  vi.stubGlobal('document', { createElement: () => canvas, documentElement: { dataset: { contrast } } });
  vi.stubGlobal('devicePixelRatio', 1);
  createRadar({ host, slots: [0] }).draw({ run, driver: { localPilots: [0] }, seconds: DT });
  return mark;
}

test('with a palette, the radar keeps the hue of danger for enemies, bosses and harmful ground', async () => {
  const isYellow = async (thing: string) => /^rgb\(255 255 \d\d? /.test((await markOf(thing)).colour);
  for (const thing of ['enemy', 'boss', 'harm']) expect(await isYellow(thing), thing).toBe(true);
  for (const thing of ['elite', 'drop', 'solid']) expect((await markOf(thing)).colour, thing).toMatch(/^rgb\(0 0 255 /);
});

test('each kind of thing has a shape of its own', async () => {
  const shapes = new Set<string>();
  for (const thing of Object.keys(THINGS)) shapes.add((await markOf(thing)).path.map(({ verb }) => verb).join());
  expect(shapes.size).toBe(Object.keys(THINGS).length);
});

test('in high contrast, an enemy’s speck is larger', async () => {
  const widthIn = async (contrast: string) => (await markOf('enemy', contrast)).path[0].numbers[2];
  expect(await widthIn('high')).toBeGreaterThan(await widthIn('standard'));
});
