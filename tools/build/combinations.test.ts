import { autopilotFrames, createHost, createRun, createSetup, definePlugin, findViolations } from '@fourship/core/sim';
import manifest from 'virtual:fourship/manifest';
import server from 'virtual:fourship/server';
import sim from 'virtual:fourship/sim';
import view from 'virtual:fourship/view';
import { expect, test } from 'vitest';
import { withRequirements } from './check-requirements.ts';

/** A build without the game has no scenario of its own to tick. */
const blank = definePlugin({ id: 'blank', revision: 1, scenarios: [{ id: 'blank', label: 'Blank' }] });

test('every valid combination of plugins boots and ticks', async () => {
  const plugins = await withRequirements(manifest);
  const combinations = Array.from({ length: 2 ** plugins.length }, (_, bits) =>
    plugins.filter((_plugin, bit) => (bits >> bit) & 1),
  )
    .filter((chosen) =>
      chosen.every(({ requires = [] }) => requires.every((id) => chosen.some((other) => other.id === id))),
    )
    .map((chosen) => chosen.map(({ id }) => id));
  expect(combinations).toContainEqual(['survival']);
  expect(combinations).toContainEqual(manifest.map(({ id }) => id));

  for (const ids of combinations) {
    const isOn = ({ id }: { id: string }) => ids.includes(id);
    for (const entries of [view, server]) createHost(entries.filter(isOn));
    const build = [...sim.filter(isOn), blank];
    const scenario = ids.includes('survival') ? 'mission' : 'blank';
    const run = createRun(build, createSetup(build, { seed: 1, scenario, crew: [{}, {}] }));
    const nextFrame = autopilotFrames(run);
    while (run.tick < 20) run.step(nextFrame());
    expect([run.time, findViolations(run)], ids.join()).toEqual([20, []]);
  }
});
