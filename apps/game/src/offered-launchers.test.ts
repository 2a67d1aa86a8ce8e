import { launchers, type Launcher } from '@fourship/core/view';
import { expect, test, vi } from 'vitest';
import { createTestGame, lazily } from './loop/game.fixture.ts';
import { offeredLaunchers } from './offered-launchers.ts';
import { runLauncher } from './run-launcher.ts';

const start = vi.fn();
const way = (id: string, more: Partial<Launcher> = {}): Launcher => ({
  id,
  label: id,
  description: '',
  order: 0,
  load: lazily(start),
  ...more,
});

test('a launcher is offered while a run that it could start is switched on', async () => {
  const linked = way('linked', { scenarios: () => ['drift'], parameter: 'room' });
  const game = await createTestGame([
    { id: 'toy', provides: [launchers.fill(way('unnamed'))] },
    { id: 'other', provides: [launchers.fill(way('drift'), way('gallery'), linked)] },
  ]);
  const offered = () => offeredLaunchers(game.host).map(({ id }) => id);
  expect(offered()).toEqual(['drift', 'gallery', 'linked', 'unnamed']);

  game.publish({ 'Switch.mode.drift': 0 });
  expect(offered()).toEqual(['gallery', 'unnamed']);
  expect(await runLauncher(game.host, linked, new URLSearchParams('mode=linked'))).toBe(false);
  expect([game.notices, start.mock.calls]).toEqual([['linked is switched off for now.'], []]);
  expect(await runLauncher(game.host, linked, new URLSearchParams('room=ABCD'))).toBe(true);

  game.publish({ 'Switch.mode.drift': 0, 'Switch.mode.race': 0, 'Switch.mode.foursome': 0 });
  expect(offered(), 'switches that leave no mode are not obeyed').toHaveLength(4);
});
