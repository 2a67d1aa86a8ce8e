import { createRun, createSetup, defineService, joinCommand, NEUTRAL_INPUT, tunableSource } from '@fourship/core/sim';
import plugins from 'virtual:fourship/sim';
import { expect, it } from 'vitest';
import { createCouchDriver } from './couch-driver.ts';

function seatPlayers(players: Set<number>, stranded = false) {
  const crew = [...players].map((slot) => ({ slot }));
  const run = createRun(plugins, createSetup(plugins, { scenario: 'practice', seed: 1, crew }));
  const driver = createCouchDriver(run, {
    tunables: tunableSource.fallback!,
    seatAt: (slot) => (players.has(slot) ? 'player' : undefined),
    memberAt: (slot) => ({ slot }),
    read: () => ({ ...NEUTRAL_INPUT }),
    refused: () => undefined,
    isStranded: () => stranded,
  });
  return { run, driver, drawFrame: () => driver.advance(0.1, (frame) => run.step(frame)) };
}

it.each([
  ['leaves a person’s level-up to them', false, true],
  ['picks a level-up that no screen will show, so that the run goes on', true, false],
])('%s', (_, stranded, held) => {
  const { run, driver, drawFrame } = seatPlayers(new Set([0]), stranded);
  driver.send?.({ type: 'survival.summon', pilot: 0, data: { what: 'card' } });
  drawFrame();
  expect(run.held).toBe(true);
  for (let frame = 0; frame < 30; frame++) drawFrame();
  expect(run.held).toBe(held);
});

it('gives a downed pilot who leaves and joins again their wreck, and no fresh ship', () => {
  const players = new Set([0, 1]);
  const { run, drawFrame } = seatPlayers(players);
  run
    .get(defineService<{ harm(pilot: object, amount: number): void }>('survival.field'))
    .harm(run.pilots.slots[1], 1e4);
  drawFrame();
  expect(run.pilots.slots[1].down).toBe(true);
  players.delete(1);
  drawFrame();
  expect(run.pilots.slots[1].present).toBe(false);
  players.add(1);
  drawFrame();
  expect(run.pilots.slots[1]).toMatchObject({ present: true, down: true });
});

it('keeps a bot that a plugin calls in, though it has no seat', () => {
  const { run, driver, drawFrame } = seatPlayers(new Set([0]));
  driver.send?.(joinCommand.create({ slot: 1, bot: true }));
  driver.send?.(joinCommand.create({ slot: 2 }));
  drawFrame();
  expect(run.pilots.present.map(({ slot }) => slot)).toEqual([0, 1]);
});
