import { expect, test } from 'vitest';
import { fly } from '../flight.fixture.ts';
import { detailPilot } from '../results.ts';

const causeIn = ({ run }) => detailPilot(run, 0).lines.find(({ label }) => label === 'Downed by')?.value;

test.each([
  ['mote', 60, 'Mote'],
  ['spitter', 300, 'Spitter'],
  ['sniper', 500, 'Sniper'],
  ['leech', 200, 'Leech'],
])('the results name the %s that downed a pilot', (kind, distance, name) => {
  const flight = fly();
  flight.ships[0].hp = 0.5;
  flight.spawn(kind, distance, 0);
  expect(causeIn(flight)).toBeUndefined();
  flight.until(() => flight.pilots[0].down);
  expect(causeIn(flight)).toBe(name);
});

test('a pilot who has been revived has no cause, and harm from no enemy is a hazard', () => {
  const flight = fly({ crew: [{}, {}] });
  flight.field.harm(flight.pilots[0], 1000);
  expect(causeIn(flight)).toBe('A hazard');
  flight.field.revive(flight.pilots[0]);
  expect(causeIn(flight)).toBeUndefined();
});
