import { expect, test } from 'vitest';
import survival from '../../sim/index.ts';
import { figuresOf, inViewByMinute, sharesOf } from './figures.ts';
import { flyMission } from './fly-mission.ts';

const pilot = (cards, weapons) => ({
  hull: 'kestrel',
  weapons,
  perks: weapons.includes('beam') ? ['ward'] : [],
  pickTimes: Array.from({ length: cards }, (_, at) => 10 + at * 15),
});
const mission = (outcome, seconds, pilots) => ({
  outcome,
  seconds,
  pilots,
  firstKill: 2,
  stops: 100,
  crowd: 600,
  inView: [10, seconds],
  sector: seconds === 300 ? 'belt' : 'open',
});

const missions = [
  mission('won', 920, [pilot(40, ['arc', 'beam'])]),
  mission('lost', 300, [pilot(10, ['nova'])]),
  mission(
    'won',
    900,
    [40, 36, 30, 38].map((cards, slot) => pilot(cards, slot === 0 ? ['beam'] : ['arc', 'rail'])),
  ),
];

const cards = { weapons: ['arc', 'beam', 'nova', 'rail'], perks: ['ward'] };

test('the figures follow from the missions, and each says whether it is in bounds', () => {
  const figures = Object.fromEntries(
    figuresOf(missions, [mission('lost', 91, [])], cards).map(({ name, value, ok }) => [name, [value, ok]]),
  );
  expect(figures).toMatchObject({
    'Longest life of a pilot who stands still': [91, false],
    'Latest that any pilot got their third card': [40, true],
    'Missions won, 1 pilot': [50, true],
    'Missions won, 4 pilots': [100, false],
    'Mean length of a lost mission, 4 pilots': [null, true],
    'Time in menus at 2 s a pick, 4 pilots': [18.2, false],
    "Picks for the worst-off slot of four, against a lone pilot's": [75, false],
    'Different sets of weapons that won': [3, false],
    'Winning builds with the commonest optional weapon': [80, false],
    'Winning builds with the rarest optional weapon': [0, false],
    'Winning builds with the commonest perk': [40, true],
    'Missions won, 1 pilot, in belt': [0, false],
  });
  expect(sharesOf(missions, cards, 'weapons')).toEqual([
    ['arc', 80],
    ['rail', 60],
    ['beam', 40],
    ['nova', 0],
  ]);
  expect(inViewByMinute(missions)).toEqual([10, 707]);
});

test('an aim that no mission got far enough to measure is missed', () => {
  const crowd = figuresOf([missions[1]], [], cards).find(({ name }) => name.startsWith('Least peak'));
  expect(crowd).toMatchObject({ value: null, ok: false });
});

test('a pilot who stands still, though firing and picking cards, dies within 90 s', () => {
  const record = flyMission([survival], { seed: 1, pilots: 1, standingStill: true });
  expect([record.outcome, record.seconds < 90, record.pilots[0].pickTimes.length > 0]).toEqual(['lost', true, true]);
});
