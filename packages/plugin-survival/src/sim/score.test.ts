import { createRun, createSetup, definePlugin, leaveCommand, ticksIn, type SetupRequest } from '@fourship/core/sim';
import { readFigures } from '@fourship/kit/sim';
import { expect, it } from 'vitest';
import { scoreFactors, ships } from '../contract/index.ts';
import survival from './index.ts';

/** Two pilots, with 30 and 70 kills, three seconds into an empty arena. */
function flight(request: Partial<SetupRequest> = {}, rules = {}, others = []) {
  const sim = [survival, ...others];
  const data = { survival: { schedule: 'none', wonBy: 'never', ...rules } };
  const run = createRun(sim, createSetup(sim, { seed: 1, scenario: 'mission', crew: [{}, {}], data, ...request }));
  for (let tick = 0; tick < ticksIn(3); tick++) run.step({ inputs: [], commands: [] });
  [30, 70].forEach((kills, slot) => (run.state(ships)[slot].kills = kills));
  return { run, score: () => readFigures(run).score };
}

it('gives ten points for a second, one for a kill and ten thousand for a win, and changes no state', () => {
  const { run, score } = flight();
  const hash = run.hash();
  expect([score(), run.hash()]).toEqual([130, hash]);
  run.end('won');
  expect(score()).toBe(10_130);
});

it('is multiplied by the difficulty, and by what plugins add', () => {
  const harder = definePlugin({ id: 'harder', revision: 1, provides: [scoreFactors.fill(() => 3)] });
  const scores = ['easy', 'hard'].map((difficulty) => flight({ options: { difficulty } }).score());
  expect([...scores, flight({}, {}, [harder]).score()]).toEqual([65, 195, 390]);
});

it('keeps the kills of somebody who has left', () => {
  const { run, score } = flight();
  run.step({ inputs: [], commands: [leaveCommand.create({ slot: 1 })] });
  expect([run.pilots.present.length, score()]).toEqual([1, 130]);
});

it('scales overtime back to the run’s length, and gives nothing in practice', () => {
  expect([flight({}, { seconds: 1.5 }).score(), flight({ scenario: 'practice' }).score()]).toEqual([65, 0]);
});
