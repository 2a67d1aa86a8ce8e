import { definePlugin } from '@fourship/core/sim';
import { defineBody, predictedBodies, roomModes } from '@fourship/kit/sim';
import { expect, test } from 'vitest';
import { createTestRoom, input } from '../testing/room.fixture.ts';

const ball = defineBody('tug.ball', {});

/** Pilots move sideways, and each drags the ball along. */
const TUG = definePlugin({
  id: 'tug',
  revision: 1,
  scenarios: [{ id: 'tug', label: 'Tug', botsFillSeats: true }],
  state: [ball],
  systems: [
    {
      id: 'tug',
      phase: 'move',
      run({ pilots, input, state }) {
        state(ball).prevX = state(ball).x;
        for (const pilot of pilots.present) {
          pilot.x += Math.sign(input(pilot.slot).moveX);
          state(ball).x += Math.sign(input(pilot.slot).moveX);
        }
      },
    },
  ],
  provides: [roomModes.fill({ scenario: 'tug' }), predictedBodies.fill(ball)],
});

function pair() {
  const scene = createTestRoom({ plugins: [TUG] });
  const [ada, bo] = [scene.join('Ada'), scene.join('Bo', { delay: 10 })];
  scene.start(ada);
  scene.tick(120);
  return { scene, ada, bo };
}

test('a body answers your own touch before the room has heard of it, and nothing goes out of step', () => {
  const { scene, bo } = pair();
  bo.inputs[0] = input({ moveX: 127 });
  scene.tick(5);
  expect([bo.mirror!.placeOf(ball.key)!.x > 4, scene.run.state(ball).x]).toEqual([true, 0]);
  scene.tick(120);
  expect([bo.mirror!.hashesMatched > 1, scene.resyncs]).toEqual([true, []]);
});

test('somebody at another screen is shown at the same moment as the body that they push', () => {
  const { scene, ada, bo } = pair();
  ada.inputs[0] = input({ moveX: 127 });
  scene.tick(120);
  const shown = bo.mirror!.placeOf(ball.key)!.x;
  expect(bo.mirror!.positionOf(0)!.x).toBeCloseTo(shown);
  expect(shown).toBeGreaterThan(scene.run.state(ball).x);
});

test('bots fill the seats of a mode that asks for it, until people come or the host takes one out', () => {
  const { scene, ada } = pair();
  const crew = () => scene.run.pilots.slots.map(({ present, bot }) => present && (bot ? 'bot' : 'person'));
  expect(crew()).toEqual(['person', 'person', 'bot', 'bot']);
  scene.join('Cy');
  ada.send({ type: 'bot', slot: 3, wanted: false });
  scene.tick(5);
  expect(crew()).toEqual(['person', 'person', 'person', false]);
});
