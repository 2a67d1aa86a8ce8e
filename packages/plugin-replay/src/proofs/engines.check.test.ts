import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle, ENGINES, inShell } from './engines.fixture.ts';

/** Half an hour. The variable is for a quick look while changing the rules. */
const TICKS = Number(process.env.FOURSHIP_ENGINE_TICKS ?? 108_000);

const folder = mkdtempSync(join(tmpdir(), 'fourship-engines-'));
const [flight, script] = [join(folder, 'fly.cjs'), join(folder, 'verify.js')];
let inNode: { tick: number; time: number; outcome: string; hash: string; killsByMinute: number[]; file: number[] };

beforeAll(async () => {
  // Node runs the bundle too, which is several times as fast as the same code under Vitest.
  const program = await bundle();
  writeFileSync(flight, `${program}\nconsole.log(Fourship.fly(${TICKS}));`);
  inNode = JSON.parse(await inShell(process.execPath, flight));
  writeFileSync(script, `${program}\nprint(Fourship.verify([${inNode.file.join()}]));`);
});
afterAll(() => rmSync(folder, { recursive: true }));

test(`Node flies four pilots for ${TICKS} ticks, fighting in every minute`, () => {
  const { tick, time, outcome, killsByMinute } = inNode;
  expect({ tick, outcome }).toEqual({ tick: TICKS, outcome: 'running' });
  expect(time).toBeGreaterThan(0.95 * TICKS);
  expect(new Set(killsByMinute).size).toBe(Math.ceil(TICKS / 3600));
});

test.concurrent.for(ENGINES)('$name plays them to the same hash, every second', async (engine, { expect, skip }) => {
  if (engine.path === undefined) {
    const message = `${engine.name} is not installed, so its hashes were not compared. To get it: ${engine.install}`;
    if (process.env.CI) throw new Error(message);
    console.warn(message);
    return skip(message);
  }
  const report = JSON.parse(await engine.run(engine.path, script));
  expect(report).toEqual({ tick: TICKS, hash: inNode.hash, mismatch: null });
});
