import { NEUTRAL_INPUT, sight } from '@fourship/core/sim';
import { cue, rowSounds, synthesize } from '@fourship/kit/view/sound';
import { expect, test } from 'vitest';
import { Button, enemyKinds, field, weapons } from '../../contract/index.ts';
import { show } from '../view.fixture.ts';
import { CUES } from './cues.ts';
import { BAR, notesAt } from './score.ts';
import createSoundLayer from './sound-layer.ts';
import { PLAIN_SHOT, REACTION_CUES, WEAPON_CUES } from './weapon-cues.ts';

const fingerprint = (samples: Float32Array) =>
  `${samples.length} ${samples.reduce((sum, value) => sum + Math.abs(value), 0)}`;
const crew = [{}, {}, {}, {}];
const everyoneWarps = () => ({
  commands: [],
  inputs: crew.map(() => ({ ...NEUTRAL_INPUT, moveY: 127, buttons: Button.warp })),
});

test('every sound is its own, can be heard, does not clip and ends in silence', () => {
  const cues = [...Object.values(CUES), ...Object.values(WEAPON_CUES), ...REACTION_CUES, PLAIN_SHOT];
  const sounds = cues.map(({ patch }) => synthesize(patch));
  expect(new Set(sounds.map(fingerprint)).size).toBe(cues.length);
  for (const samples of sounds) {
    const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    expect(peak).toBeGreaterThan(0.02);
    expect(peak).toBeLessThan(0.95);
    expect(Math.abs(samples.at(-2)!)).toBeLessThan(0.001);
  }
});

test('every built-in weapon has a sound', async () => {
  const { run, host } = await show(createSoundLayer);
  expect(
    run.content(weapons).filter(({ id, evolves }) => !rowSounds.read(host).get(evolves?.weapon ?? id)?.fire),
  ).toEqual([]);
});

test("every pilot's warp sounds, from their side of the screen", async () => {
  const { play, soundingsOf } = await show(createSoundLayer, { crew });
  play(3, everyoneWarps);
  expect(soundingsOf(CUES.warp).map(({ pan }) => Math.sign(pan))).toEqual([0, 1, -1, 0]);
});

test("a plugin gives its own enemy a sound, and changes a built-in hull's", async () => {
  const [pop, whoosh] = [300, 900].map((pitch) => cue(2, 0, { wave: 'sine', pitch: [pitch], seconds: 0.1, gain: 0.2 }));
  const jelly = {
    id: 'jelly',
    name: 'Jelly',
    description: '',
    behaviour: 'chase',
    hp: 1,
    speed: 9,
    radius: 9,
    damage: 1,
    xp: 1,
  };
  const { run, play, bots, soundingsOf } = await show(createSoundLayer, {
    crew: [{ loadout: { hull: 'wisp' } }, {}],
    simProvides: [enemyKinds.fill(jelly)],
    viewProvides: [rowSounds.fill({ jelly: { die: pop } }), rowSounds.patch('wisp', { warp: whoosh })],
  });
  play(3, everyoneWarps);
  run.get(field).spawn('jelly', 0, 0);
  play(180, bots());
  expect([whoosh, CUES.warp, pop, CUES.kill].map((sound) => soundingsOf(sound).length)).toEqual([1, 1, 1, 0]);
});

test('a backdrop is silent, and so is what is out of sight', async () => {
  const backdrop = await show(createSoundLayer, { crew, backdrop: true });
  backdrop.play(60, everyoneWarps);
  expect(backdrop.heard).toEqual([]);
  const fogged = await show(createSoundLayer, {
    crew,
    simProvides: [sight.provide(() => ({ total: false, sees: (x: number) => x > 30 }))],
  });
  fogged.play(3, everyoneWarps);
  expect(fogged.soundingsOf(CUES.warp)).toHaveLength(1);
});

test("a hit sounds and rumbles that pilot's own pad, and damage over time does neither", async () => {
  const { run, play, soundingsOf, controls } = await show(createSoundLayer, { crew: [{}, {}], humans: [0, 1] });
  const rules = run.get(field);
  const [first, second] = run.pilots.slots;
  [first.x, second.x] = [-500, 500];
  play(240);
  const full = rules.ships[1].hp;
  rules.spawn('leech', 600, 0);
  for (let tick = 0; tick < 300 && rules.ships[1].hp === full; tick++) play(1);
  expect(rules.ships[1].hp).toBeLessThan(full);
  expect([controls.rumbles, soundingsOf(CUES.hurt)]).toEqual([[], []]);
  rules.spawn('mote', second.x, second.y);
  play(3);
  expect(controls.rumbles.map(({ slot }) => slot)).toEqual([1]);
  expect(soundingsOf(CUES.hurt)).toHaveLength(1);
});

test('the music builds with the threat, and hiding the layer cuts it off', async () => {
  const notesIn = (threat: number) =>
    Array.from({ length: BAR * 4 }, (_, step) => notesAt(step, threat, false)).flat().length;
  const counts = [0, 0.25, 0.5, 0.75, 1].map(notesIn);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  const musicWith = async (steadyEnemies: number) => {
    const survival = { steadyEnemies, width: 1200, height: 1200 };
    const { play, heard, layer } = await show(createSoundLayer, {
      data: { survival },
      tunables: { 'Pilot.DAMAGE_TAKEN': 0 },
    });
    play(240);
    layer.hide!();
    expect(heard.at(-1)!.stopped).toBe(true);
    return heard.filter(({ bus }) => bus === 'music').length;
  };
  expect(await musicWith(400)).toBeGreaterThan(2 * (await musicWith(0)));
});
