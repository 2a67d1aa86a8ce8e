import { invariants, joinCommand, type SimPlugin } from '@fourship/core/sim';
import { runTestCommand } from '@fourship/kit/testing/server';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { drift, DRIFT, score } from '../sim/drift.fixture.ts';
import { record } from '../sim/flights.fixture.ts';
import { joinStretches } from '../sim/format/join-stretches.ts';
import replay from './index.ts';

const folder = mkdtempSync(join(tmpdir(), 'réplays and more '));
const at = (name: string) => join(folder, name);
const put = (name: string, content: Uint8Array | string) => (writeFileSync(at(name), content), at(name));
const sample = (name: string) => fileURLToPath(new URL(`../../samples/classic-${name}.json`, import.meta.url));
afterAll(() => rmSync(folder, { recursive: true }));

async function fourship(args: string[], sim: readonly SimPlugin[] = DRIFT) {
  const { stdout: out, stderr: err, ...result } = await runTestCommand(args, { sim, server: [replay] });
  return { ...result, out, err };
}

test('what sim records, info describes and verify proves, whatever the file is called', async () => {
  const file = at('Ma partie.JSON');
  const { json } = await fourship(['sim', '--pilots', '3', '--ticks', '500', '--record', file, '--json']);
  const facts = { ticks: 500, pilots: 3, hash: json.hash };
  expect(await fourship(['replay', 'info', file, '--json'])).toMatchObject({ code: 0, json: facts });
  expect(await fourship(['replay', 'verify', file, '--json'])).toMatchObject({ code: 0, json: { ...facts, ok: true } });
});

test('verify exits with 1, naming the first bad second and the slice', async () => {
  const faulty = [drift({ extra: ({ state, tick }) => void (tick === 200 && state(score).points++) })];
  const { code, out } = await fourship(['replay', 'verify', put('good', record().file)], faulty);
  expect(code).toBe(1);
  expect(out).toMatch(/second 4 .*drift\.score/);
});

test.each([
  ['Fourship', record().file.subarray(0, -300), 480],
  ['classic', `{"seed":1,"ticks":[${'[1,0,0,0,0,0],'.repeat(10)}[1,0`, 10],
])('verify fails a %s file that is cut short, having played what is whole', async (name, bytes, ticks) => {
  const { code, json, err } = await fourship(['replay', 'verify', put(name, bytes), '--json']);
  expect({ code, json }).toMatchObject({ code: 1, json: { ok: false, cutShort: true, ticks } });
  expect(err).toContain('is cut short');
});

test('info and verify say where a replay has gaps', async () => {
  const file = put('gaps', joinStretches([record({ ticks: 100 }).file, record({ skip: 300 }).file], ''));
  for (const command of ['info', 'verify']) {
    const { code, json } = await fourship(['replay', command, file, '--json']);
    expect({ code, json }).toMatchObject({ code: 0, json: { ticks: 700, gaps: [{ from: 100, to: 300 }] } });
  }
  expect((await fourship(['replay', 'verify', file])).out).toContain('from tick 100 to a snapshot of tick 300');
});

test('a long file shows progress on stderr, and stdout stays one JSON value', async () => {
  const { err, json } = await fourship(['replay', 'verify', put('long', record({ ticks: 9000 }).file), '--json']);
  expect(err).toContain('Verifying [=====-----] 50%');
  expect(json.ok).toBe(true);
});

test('sim --input takes its seed, length and crew from the file, unless told how many pilots', async () => {
  const flown = await fourship(['sim', '--input', sample('four'), '--json']);
  expect(flown.json).toMatchObject({ ticks: 120, pilots: [{ y: -240 }, { x: 240 }, { x: -180 }, {}] });
  expect((await fourship(['replay', 'verify', sample('four'), '--json'])).json.hash).toBe(flown.json.hash);
  expect((await fourship(['sim', '--input', sample('four'), '--pilots', '2', '--json'])).json.pilots).toHaveLength(2);
});

test.each(['solo', 'two', 'four'])('the %s sample converts to a replay of the same run, and back', async (name) => {
  const [there, back] = [at(`${name}.FSREPLAY`), at(`${name}.JSON`)];
  await fourship(['replay', 'convert', sample(name), there]);
  expect(await fourship(['replay', 'diff', sample(name), there])).toMatchObject({ code: 0 });
  await fourship(['replay', 'convert', there, back]);
  const rows = (path: string) => (JSON.parse(readFileSync(path, 'utf8')) as { ticks: number[][] }).ticks;
  const padded = rows(sample(name)).map((row) => [...row, ...Array(rows(back)[0].length - row.length).fill(0)]);
  expect(rows(back)).toEqual(padded);
  expect(rows(back)[0]).toHaveLength(name === 'four' ? 24 : 12);
});

test('converting to classic says what is lost, and writes no row for time in menus', async () => {
  const { file, run } = record({ scenario: 'practice', commands: { 50: [joinCommand.create({ slot: 2 })] } });
  const { out } = await fourship(['replay', 'convert', put('rich', file), at('poor.json')]);
  for (const loss of ['hashes', '--mode practice', 'a late join', 'drift.pick', 'in menus'])
    expect(out).toContain(loss);
  const { ticks } = JSON.parse(readFileSync(at('poor.json'), 'utf8'));
  expect([ticks.length, ticks[0].length, ticks.at(-1).length]).toEqual([run.time, 12, 18]);
  expect(ticks.at(-1).slice(6, 12)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('diff names the setup field, the first tick and the slice that differ', async () => {
  const a = put('a', record().file);
  const b = put(
    'b',
    record({ ticks: 600, tunables: { 'Drift.SPEED': 3 }, commands: { 77: [joinCommand.create({})] } }).file,
  );
  const { code, out } = await fourship(['replay', 'diff', a, b]);
  expect(code).toBe(1);
  expect(out).toContain('tunables.Drift.SPEED is 2 in A and 3 in B');
  expect(out).toMatch(/Tick 1 .*core\.roster/);
  expect(out).toMatch(/Tick 77 .*core\.join/);
  expect(out).toMatch(/Tick 78 .*P2's moveX/);
  expect(out).toContain('A runs from tick 0 to 700, and B from 0 to 600.');
});

test('a failed soak writes its replay, and a clean one writes nothing', async () => {
  const strict = [
    ...DRIFT,
    {
      id: 'strict',
      revision: 1,
      provides: [invariants.fill(({ setup, tick }) => (setup.seed === 2 && tick >= 90 ? 'too late' : undefined))],
    },
  ];
  const { code, json } = await fourship(
    ['soak', '--runs', '3', '--ticks', '200', '--replays', at('soak'), '--json'],
    strict,
  );
  expect([code, readdirSync(at('soak'))]).toEqual([1, ['soak-mission-2p-seed-2.fsreplay']]);
  const verified = await fourship(['replay', 'verify', at('soak/soak-mission-2p-seed-2.fsreplay'), '--json'], strict);
  expect(verified.json).toMatchObject({ ok: true, ticks: 90, hash: json.runs[1].hash });
});

test('names from a file reach the terminal as text', async () => {
  const { out } = await fourship([
    'replay',
    'info',
    put('names', record({ crew: [{ name: 'Ada\u001b[2J\nHash 0' }] }).file),
  ]);
  expect(out).toContain('(Ada [2J Hash 0)');
});

test('bad input exits with 2 and one line, and harms no file', async () => {
  const mine = put('mine.json', readFileSync(sample('solo')));
  const huge = put('huge.json', '');
  truncateSync(huge, 65 * 1024 * 1024);
  const cases: [string[], string][] = [
    [['replay', 'info', at('absent')], 'there is no such file'],
    [['replay', 'verify', folder], 'it is a folder'],
    [['replay', 'verify', huge], 'the limit is 64 MB'],
    [['replay', 'convert', put('notes.txt', 'Buy milk'), at('never')], 'is not a replay'],
    [['replay', 'convert', mine, mine], 'is the file being read'],
    [['sim', '--input', mine, '--record', mine], 'is the file being read'],
    [['sim', '--mode', 'nonsense', '--record', mine], 'no scenario "nonsense"'],
    [['sim', '--record', at('absent/run')], 'Cannot write'],
    [['sim', '--input', put('ours', record().file)], 'takes a classic one'],
  ];
  for (const [args, cause] of cases) {
    const { code, out, err } = await fourship(args);
    expect({ code, out, lines: err.trim().split('\n') }).toEqual({
      code: 2,
      out: '',
      lines: [expect.stringContaining(cause)],
    });
  }
  expect(readFileSync(mine)).toEqual(readFileSync(sample('solo')));
  expect(existsSync(at('never'))).toBe(false);
});
