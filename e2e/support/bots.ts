import { autopilotFrames, createRun, createSetup, originOf, type SimPlugin } from '@fourship/core/sim';
import { expect } from '@playwright/test';
import { valuesFor } from '../../packages/plugin-liveops/src/shared/overlays.ts';
import { describeRun } from '../../packages/plugin-liveops/src/view/reports/describe-run.ts';
import { readRoute } from './console.ts';
import type { TestServer } from './server.ts';

/** Each of these bots plays one run of Endless to its end, on its own sides of what is live, and reports it. */
export async function flyAndReport(server: TestServer, token: string, sim: readonly SimPlugin[], seeds: number[]) {
  const showing = await readRoute(server, '/api/tunables');
  for (const seed of seeds) {
    const live = valuesFor(showing, `bot-${seed}`);
    const request = { scenario: 'endless', seed, tunables: live.values, origin: originOf(live) };
    const run = createRun(sim, createSetup(sim, request));
    const nextFrame = autopilotFrames(run);
    while (run.outcome === 'running') run.step(nextFrame());
    const response = await fetch(`${server.url}/api/runs`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(describeRun(sim, run, false)),
    });
    expect(response.status, await response.text()).toBe(204);
  }
}
