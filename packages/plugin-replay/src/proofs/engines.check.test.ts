import { autopilotFrames, formatHash, retune, summarise, ticksIn, type Run } from '@fourship/core/sim';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import plugins from 'virtual:fourship/sim';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { record } from '../sim/flights.fixture.ts';
import { bundleWith, ENGINES } from './engines.fixture.ts';

/** Half an hour. The variable is for a quick look while changing the rules. */
const TICKS = Number(process.env.FOURSHIP_ENGINE_TICKS ?? 108_000);

const folder = mkdtempSync(join(tmpdir(), 'fourship-engines-'));
const script = join(folder, 'verify.js');
const killsByMinute: number[] = [];
let inNode: Run;

/** Bots that can be hurt only while all four are up, so that there are downs and revives but never a loss. */
function framesThatSurvive(run: Run) {
  const nextFrame = autopilotFrames(run);
  return () => {
    if (run.tick % ticksIn(60) === 0)
      killsByMinute.push(summarise(run).pilots.reduce((sum, { kills }) => sum + kills, 0));
    const { inputs, commands } = nextFrame();
    const mercy = retune(run, run.pilots.live().length === 4 ? {} : { 'Pilot.DAMAGE_TAKEN': 0 });
    return { inputs, commands: mercy ? [...commands, mercy] : commands };
  };
}

beforeAll(async () => {
  const crew = [{}, {}, {}, {}];
  const { run, file } = record({ plugins, scenario: 'endless', crew, ticks: TICKS, frames: framesThatSurvive });
  inNode = run;
  writeFileSync(script, await bundleWith(file));
});
afterAll(() => rmSync(folder, { recursive: true }));

test(`Node flies four pilots for ${TICKS} ticks, fighting in every minute`, () => {
  expect({ ticks: inNode.tick, outcome: inNode.outcome }).toEqual({ ticks: TICKS, outcome: 'running' });
  expect(inNode.time).toBeGreaterThan(0.95 * TICKS);
  expect(killsByMinute).toEqual([...new Set(killsByMinute)]);
});

test.concurrent.for(ENGINES)('$name plays them to the same hash, every second', async (engine, { expect, skip }) => {
  if (engine.path === undefined) {
    const message = `${engine.name} is not installed, so its hashes were not compared. To get it: ${engine.install}`;
    if (process.env.CI) throw new Error(message);
    console.warn(message);
    return skip(message);
  }
  const report = JSON.parse(await engine.run(engine.path, script));
  expect(report).toEqual({ ticks: TICKS, hash: formatHash(inNode.hash()), mismatch: null });
});
