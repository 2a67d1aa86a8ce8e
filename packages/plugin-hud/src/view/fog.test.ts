import { createRun, createSetup, DT, EMPTY_FRAME, sight, type Run } from '@fourship/core/sim';
import { startStagedGame } from '@fourship/kit/testing/stage';
import { drops, field, hazards, hostileShots } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import survivalView from '@fourship/plugin-survival/view';
import { afterEach, expect, test, vi } from 'vitest';
import { createMarkers } from './markers/markers.ts';
import { createBars } from './panels/bars.ts';
import { createRadar } from './scopes/radar.ts';

afterEach(() => void vi.unstubAllGlobals());

/** An element, a pen or a style, which notes whatever is done to it. */
function recorder(notes: string[]) {
  const note = (...parts: unknown[]) => notes.push(parts.filter((part) => typeof part !== 'function').join(' '));
  const thing = (name: string) =>
    new Proxy(() => undefined, {
      get: (_, key) => thing(String(key)),
      set: (_, key, value) => note(key, value) > 0,
      apply: (_, __, parts) => (note(name, ...parts), thing(name)),
    });
  return thing('document');
}

const { host, stage } = await startStagedGame({ sim: [survival], view: [survivalView] });
// P1 is at the origin and out of view, so that the place (150, 40) is on the radar and in their inset.
stage.pose.x = -900;
const space = { field: { left: 0, top: 0, right: 1280, bottom: 720 }, taken: [], panels: [], em: 16 };
const PARTS = {
  radar: createRadar,
  markers: (crew) => createMarkers(crew, () => space),
  bars: createBars,
};

function addRow(table, columns = {}) {
  const row = table.add();
  for (const [name, value] of Object.entries({ x: 150, y: 40, ...columns })) table[name][row] = value;
}

const SECRETS: Record<string, (run: Run) => unknown> = {
  'an enemy': (run) => run.get(field).spawn('mote', 150, 40),
  'a boss': (run) => (run.get(field).spawn('warden', 240, 40), run.step(EMPTY_FRAME)),
  'a drop': (run) => addRow(run.state(drops)),
  'a gem': (run) => run.get(field).dropGem(150, 40, 1),
  'a hostile shot': (run) => addRow(run.state(hostileShots)),
  'a hazard': (run) => addRow(run.state(hazards), { x2: 150, y2: 40, radius: 20 }),
  'another screen’s pilot': (run) => (run.pilots.slots[1].y = 200),
};

function shown(part: keyof typeof PARTS, fogged: boolean, secret?: string) {
  const fog = sight.provide(() => ({ total: !fogged, sees: (x: number) => !fogged || x < 100 }));
  const plugins = [survival, { id: 'fog', revision: 1, provides: [fog] }];
  const run = createRun(plugins, createSetup(plugins, { scenario: 'practice', seed: 1, crew: [{}, {}] }));
  run.pilots.slots[1].x = 150;
  if (secret) SECRETS[secret](run);
  const notes: string[] = [];
  vi.stubGlobal('document', recorder(notes));
  vi.stubGlobal('devicePixelRatio', 1);
  vi.stubGlobal('Path2D', Object);
  const driver = { run, localPilots: [0], isHuman: () => false, advance: () => 1 };
  const moment = { run, driver, backdrop: false, fraction: 1, seconds: DT, positionOf: (pilot) => pilot };
  PARTS[part]({ host, slots: [0, 1] }).draw(moment);
  return notes;
}

test.each([
  ['radar', 'an enemy'],
  ['radar', 'a boss'],
  ['radar', 'a drop'],
  ['radar', 'another screen’s pilot'],
  ['markers', 'an enemy'],
  ['markers', 'a boss'],
  ['markers', 'a gem'],
  ['markers', 'a hostile shot'],
  ['markers', 'a hazard'],
  ['markers', 'another screen’s pilot'],
  ['bars', 'a boss'],
] as const)('in the %s, %s shows in the clear and leaves no trace under fog', (part, secret) => {
  expect(shown(part, false, secret)).not.toEqual(shown(part, false));
  expect(shown(part, true, secret)).toEqual(shown(part, true));
});
