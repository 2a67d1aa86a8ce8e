import { Button, NEUTRAL_INPUT } from '@fourship/core/sim';
import { createAllowance } from '@fourship/kit/server';
import { expect, test } from 'vitest';
import { ALLOWANCE } from './allowance.ts';
import { InputQueue } from './input-queue.ts';

const row = (moveX: number, buttons = 0) => [{ ...NEUTRAL_INPUT, moveX, buttons }];

test('a missing input repeats for 250 ms and then goes neutral', () => {
  const queue = new InputQueue();
  queue.push(row(100));
  const flown = Array.from({ length: 18 }, () => queue.take().row[0]?.moveX ?? 0);
  expect(flown).toEqual([...Array(16).fill(100), 0, 0]);
});

test('a pile-up is cut back to one in hand, with every input accounted for and no tap lost', () => {
  const queue = new InputQueue();
  for (let sent = 0; sent < 60; sent++) queue.push(row(1, sent === 3 ? Button.warp : 0));
  let [taken, warps] = [0, 0];
  for (let tick = 0; tick < 240; tick++) {
    queue.push(row(1));
    const next = queue.take();
    taken += next.taken;
    warps += next.row[0]!.buttons & Button.warp;
  }
  expect(warps).toBe(1);
  expect(60 + 240 - taken).toBe(1);
});

test('an allowance takes an honest rate for ever, and a flood not for long', () => {
  let now = 0;
  const spend = createAllowance(ALLOWANCE, () => now);
  for (; now < 600_000; now += 1000 / 30) if (!spend(1)) throw new Error(`Refused at ${now} ms.`);
  let accepted = 0;
  while (spend(1)) accepted++;
  expect(accepted).toBe(360);
});
