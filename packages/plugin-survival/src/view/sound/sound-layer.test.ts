import { Button, NEUTRAL_INPUT, sight } from '@fourship/core/sim';
import { audio } from '@fourship/core/view';
import { expect, test } from 'vitest';
import { field, weapons } from '../../contract/index.ts';
import { createTestHost, show, type Sounding } from '../view.fixture.ts';
import type { Cue } from './cue.ts';
import { CUES } from './cues.ts';
import { BAR, notesAt } from './score.ts';
import createSoundLayer from './sound-layer.ts';
import { synthesize } from './synth.ts';
import { Voices } from './voices.ts';
import { PLAIN_SHOT, REACTION_CUES, WEAPON_CUES } from './weapon-cues.ts';

const fingerprint = (samples: Float32Array) =>
  `${samples.length} ${samples.reduce((sum, value) => sum + Math.abs(value), 0)}`;
const soundingsOf = (heard: Sounding[], { patch }: Cue) => {
  const wanted = fingerprint(synthesize(patch));
  return heard.filter(({ samples }) => fingerprint(samples) === wanted);
};
const crew = [{}, {}, {}, {}];
const everyoneWarps = () => ({
  commands: [],
  inputs: crew.map(() => ({ ...NEUTRAL_INPUT, moveY: 127, buttons: Button.warp })),
});

test('every sound is its own, can be heard, does not clip and ends in silence', () => {
  const cues = [...Object.values(CUES), ...WEAPON_CUES.values(), ...REACTION_CUES, PLAIN_SHOT];
  const sounds = cues.map(({ patch }) => synthesize(patch));
  expect(new Set(sounds.map(fingerprint)).size).toBe(cues.length);
  for (const samples of sounds) {
    const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThan(0.95);
    expect(Math.abs(samples.at(-2)!)).toBeLessThan(0.001);
  }
});

test('every built-in weapon has a sound', () => {
  const { run } = show(createSoundLayer);
  expect(run.content(weapons).filter(({ id, evolves }) => !WEAPON_CUES.has(evolves?.weapon ?? id))).toEqual([]);
});

test("every pilot's warp sounds, from their side of the screen", () => {
  const { play, heard } = show(createSoundLayer, { crew });
  play(3, everyoneWarps);
  expect(soundingsOf(heard, CUES.warp).map(({ pan }) => Math.sign(pan))).toEqual([0, 1, -1, 0]);
});

test('a backdrop is silent, and so is what is out of sight', () => {
  const backdrop = show(createSoundLayer, { crew, backdrop: true });
  backdrop.play(60, everyoneWarps);
  expect(backdrop.heard).toEqual([]);
  const fogged = show(createSoundLayer, {
    crew,
    simProvides: [sight.provide(() => ({ total: false, sees: (x: number) => x > 30 }))],
  });
  fogged.play(3, everyoneWarps);
  expect(soundingsOf(fogged.heard, CUES.warp)).toHaveLength(1);
});

test("a hit sounds and rumbles that pilot's own pad, and damage over time does neither", () => {
  const { run, play, heard, rumble } = show(createSoundLayer, { crew: [{}, {}], humans: [0, 1] });
  const rules = run.get(field);
  const [first, second] = run.pilots.slots;
  [first.x, second.x] = [-500, 500];
  play(240);
  const full = rules.ships[1].hp;
  rules.spawn('leech', 600, 0);
  for (let tick = 0; tick < 300 && rules.ships[1].hp === full; tick++) play(1);
  expect(rules.ships[1].hp).toBeLessThan(full);
  expect([rumble.mock.calls, soundingsOf(heard, CUES.hurt)]).toEqual([[], []]);
  rules.spawn('mote', second.x, second.y);
  play(3);
  expect(rumble.mock.calls.map(([slot]) => slot)).toEqual([1]);
  expect(soundingsOf(heard, CUES.hurt)).toHaveLength(1);
});

test('with every voice busy, only a sound that matters more is played', () => {
  const { host, heard } = createTestHost();
  const output = host.get(audio).output!;
  const voices = new Voices('effects', 3);
  for (const priority of [1, 0, 1, 0, 0, 3]) voices.play(output, CUES.blast.patch, 0, priority, {});
  expect(heard.map(({ stopped }) => stopped)).toEqual([false, true, false, false]);
  voices.play(output, CUES.blast.patch, 5, 0, {});
  expect(heard).toHaveLength(5);
});

test('the music builds with the threat, and hiding the layer cuts it off', () => {
  const notesIn = (threat: number) =>
    Array.from({ length: BAR * 4 }, (_, step) => notesAt(step, threat, false)).flat().length;
  const counts = [0, 0.25, 0.5, 0.75, 1].map(notesIn);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  const musicWith = (steadyEnemies: number) => {
    const survival = { steadyEnemies, width: 1200, height: 1200 };
    const { play, heard, layer } = show(createSoundLayer, {
      data: { survival },
      tunables: { 'Pilot.DAMAGE_TAKEN': 0 },
    });
    play(240);
    layer.hide!();
    expect(heard.at(-1)!.stopped).toBe(true);
    return heard.filter(({ bus }) => bus === 'music').length;
  };
  expect(musicWith(400)).toBeGreaterThan(2 * musicWith(0));
});
