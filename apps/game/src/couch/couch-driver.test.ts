import { createRun, createSetup, NEUTRAL_INPUT, tunableSource } from '@fourship/core/sim';
import plugins from 'virtual:fourship/sim';
import { expect, it } from 'vitest';
import { createCouchDriver } from './couch-driver.ts';

it.each([
  ['leaves a person’s level-up to them', false, true],
  ['picks a level-up that no screen will show, so that the run goes on', true, false],
])('%s', (_, stranded, held) => {
  const run = createRun(plugins, createSetup(plugins, { scenario: 'practice', seed: 1 }));
  const driver = createCouchDriver(run, {
    tunables: tunableSource.fallback!,
    seatAt: (slot) => (slot === 0 ? 'player' : undefined),
    memberAt: (slot) => ({ slot }),
    read: () => ({ ...NEUTRAL_INPUT }),
    refused: () => undefined,
    isStranded: () => stranded,
  });
  const drawFrame = () => driver.advance(0.1, (frame) => run.step(frame));
  driver.send?.({ type: 'survival.summon', pilot: 0, data: { what: 'card' } });
  drawFrame();
  expect(run.held).toBe(true);
  for (let frame = 0; frame < 30; frame++) drawFrame();
  expect(run.held).toBe(held);
});
