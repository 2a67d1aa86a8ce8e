import type { Host } from '@fourship/core/sim';
import { controlAssists, type ControlAssist } from '@fourship/kit/view';
import { expect, it, vi } from 'vitest';
import { createTestCouch, RB } from './couch.fixture.ts';

const couchWith = (inForce: (host: Host) => ControlAssist[]) =>
  createTestCouch({ plugins: [{ id: 'helper', provides: [controlAssists.fill(inForce)] }] });

it('lays out one pilot’s pad as an assist says, with their own remaps over it', async () => {
  const { gather, controls, settings } = couchWith(() => [
    { bindings: (stock, { slot }) => (slot === 1 ? { ...stock, warp: ['b10'], decoy: ['b11'] } : stock) },
  ]);
  for (const pad of gather(2)) pad.press(RB);
  expect([0, 1].map((player) => controls.read(player).buttons & 1)).toEqual([1, 0]);
  await settings.change(() => ({ pads: { Pad: { decoy: ['b1'] } } }));
  expect([controls.hint('warp', 0), controls.hint('warp', 1), controls.hint('decoy', 1)]).toEqual(['RB', 'L3', 'B']);
});

it('passes each input through the assists in turn, and takes their hints', () => {
  const { controls } = couchWith(() => [
    {
      input: (input, { ship }) => ({ ...input, moveX: ship()!.x }),
      hint: (action) => (action === 'move' ? 'Nod' : undefined),
    },
    { input: (input) => ({ ...input, moveX: input.moveX + 1 }) },
  ]);
  expect([controls.read(0).moveX, controls.hint('move'), controls.hint('warp')]).toEqual([101, 'Nod', 'Space']);
});

it('switches off a plugin whose assist throws, and the keys still fly', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const { controls, devices, notices } = couchWith(() => [{ input: () => JSON.parse('') }]);
  devices.keyboard.press('KeyD');
  expect(controls.read(0).moveX).toBe(127);
  expect(notices).toEqual([expect.stringContaining('helper')]);
  logged.mockRestore();
});
