import { ticksIn } from '@fourship/core/sim';
import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { runNotes } from '@fourship/kit/view';
import { field } from '@fourship/plugin-survival/contract';
import survival from '@fourship/plugin-survival/sim';
import { expect, it } from 'vitest';
import { awardsFor } from './awards.ts';
import { courseNote, MOST_SAMPLES } from './course.ts';
import { deedsNote } from './deeds.ts';
import view from './index.ts';

it('tells of a pilot who sat still until they were downed, in notes that survive being stored', async () => {
  const { host, shell, controls } = await startTestGame({ sim: [survival], view: [view] });
  host.get(couch).start({ scenario: 'mission' });
  const { run } = shell.driver!;
  const { maxHp } = run.get(field).readout(0);
  let peak = 0;
  for (let frame = 0; frame < ticksIn(200) && run.outcome === 'running'; frame++) {
    shell.advance(1);
    peak = Math.max(peak, run.get(field).enemies.count);
  }
  const notes = host.get(runNotes);
  const gathered = structuredClone(notes.all(run));
  notes.restore(run, gathered);
  const [{ samples, landmarks }, [deeds]] = [notes.of(run, courseNote), notes.of(run, deedsNote)];
  expect([run.outcome, controls.players, notes.all(run)]).toEqual(['lost', [0], gathered]);
  expect([samples[0].health, samples.at(-1)!.health[0], landmarks]).toEqual([
    [1, null, null, null],
    0,
    [{ time: run.time, slot: 0 }],
  ]);
  expect(Math.max(...samples.map(({ enemies }) => enemies))).toBe(peak);
  expect(Object.values(deeds.harm).reduce((sum, value) => sum + value)).toBeCloseTo(maxHp);
  expect(deeds.counts.flown).toBe(run.time - 1);
});

it('takes no more room for a long run, and keeps its one close call', async () => {
  const { host, shell } = await startTestGame({ sim: [survival], view: [view] });
  host.get(couch).start({ scenario: 'practice' });
  const { run } = shell.driver!;
  const [ship] = run.get(field).ships;
  for (const share of [1, 0.1, 10]) {
    ship.hp *= share;
    shell.advance(share < 1 ? 1 : ticksIn(60));
  }
  const { samples } = host.get(runNotes).of(run, courseNote);
  expect(samples.length).toBeGreaterThan(MOST_SAMPLES / 2);
  expect(samples.length).toBeLessThanOrEqual(MOST_SAMPLES);
  expect([samples.at(-1)!.time, samples.filter(({ health }) => health[0]! < 0.2).length]).toEqual([run.time, 1]);
});

const did = (counts: object) => ({ ...deedsNote.fresh()[0].counts, flown: ticksIn(90), ...counts });
const titles = (crew: object[]) => awardsFor(crew.map(did)).map((awards) => awards.map(({ title }) => title));

it('gives each pilot awards of their own, and somebody who did nothing one for flying', () => {
  const crew = [{ kills: 900, bosses: 2, elites: 9 }, { kills: 800, revives: 1 }, { kills: 700, warps: 4 }, {}];
  expect(titles(crew)).toEqual([['Giant slayer', 'Headhunter'], ['Guardian'], ['Reaper'], ['Held the line']]);
});

it('cites what was done, as a count or as a time', () => {
  expect(awardsFor([did({ unhurt: ticksIn(125), kills: 1234 })])).toEqual([
    [
      { title: 'Untouchable', citation: '2:05 unhurt' },
      { title: 'Reaper', citation: '1,234 kills' },
    ],
  ]);
});
