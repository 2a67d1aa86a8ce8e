import { runOptions, whyLocked, type RunOption } from '@fourship/kit/view';
import { expect, test } from 'vitest';
import { createTestGame } from '../../loop/game.fixture.ts';
import { offerOptions } from './offer-options.ts';

const option = (id: string, order: number, values: (string | number)[], more: Partial<RunOption> = {}) => ({
  ...{ id, label: id, order, launchers: ['race'], storageKey: `toy/${id}` },
  choices: () => values.map((value) => ({ value, label: `${value}` })),
  ...more,
});

async function chosenWith(remembered: Record<string, unknown>, launcher = 'race') {
  const provides = [
    runOptions.fill(
      option('wind', 2, [0, 1, 2, 3], { look: 'ladder' }),
      option('course', 1, ['bay', 'reef', 'cape'], { initial: 'reef' }),
      option('tide', 3, ['high']),
    ),
    whyLocked.wrap(() => (kind, value, above) => {
      const tooWindy = kind === 'wind' && Number(value) > (above?.course === 'bay' ? 3 : 1);
      return tooWindy || value === 'cape' ? 'Win first.' : undefined;
    }),
  ];
  const { host } = await createTestGame([{ id: 'regatta', provides }]);
  return offerOptions(host, launcher, remembered).map(({ chosen }) => chosen.value);
}

test.each([
  ['nothing', {}, ['reef', 0]],
  ['open choices', { 'toy/course': 'bay', 'toy/wind': 3 }, ['bay', 3]],
  ['a rung that is locked on this course', { 'toy/course': 'reef', 'toy/wind': 3 }, ['reef', 1]],
  ['a locked course', { 'toy/course': 'cape' }, ['reef', 0]],
  ['damaged values', { 'toy/course': { bay: 1 }, 'toy/wind': '2' }, ['reef', 0]],
])('with %s remembered, the choices are open ones, in order', async (_, remembered, chosen) => {
  expect(await chosenWith(remembered)).toEqual(chosen);
});

test('a launcher is offered only the options that name it', async () => {
  expect(await chosenWith({}, 'stroll')).toEqual([]);
});
