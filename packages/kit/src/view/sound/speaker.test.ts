import { defineEvent, sight, type Contribution, type Host, type SimPlugin } from '@fourship/core/sim';
import { couch, worldLayers } from '@fourship/core/view';
import { expect, test, vi } from 'vitest';
import { createListeningOutput, startStagedGame } from '../../testing/stage/index.ts';
import { arpeggio, cue, Priority, Speaker, Voices } from './index.ts';

const CHIME = cue(Priority.warning, 0.5, ...arpeggio([3, 7], 0.05, { wave: 'triangle', seconds: 0.2, gain: 0.2 }));
const rang = defineEvent('bell.rang', { x: 0, y: 0 });

/** A bell at `x` that rings on every tick. */
async function hearBell(x: number, provides: Contribution[] = []) {
  const bell: SimPlugin = {
    id: 'bell',
    revision: 1,
    provides,
    events: [rang],
    scenarios: [{ id: 'bell', label: 'Bell' }],
    systems: [
      { id: 'ring', phase: 'settle', run: ({ events }) => void Object.assign(events(rang).add(), { x, y: 0 }) },
    ],
  };
  const createLayer = (host: Host) => {
    const speaker = new Speaker(host);
    return speaker.layer({ listeners: [speaker.on(rang, CHIME)] });
  };
  const layers = worldLayers.fill({ id: 'bell', load: async () => ({ default: createLayer }) });
  const game = await startStagedGame({ sim: [bell], view: [{ id: 'bell', provides: [layers] }] });
  game.host.get(couch).start({ scenario: 'bell' });
  await game.showWorld();
  game.shell.advance(50);
  return game;
}

test('an event sounds from its side of the screen, and no more often than its cue allows', async () => {
  const { soundingsOf } = await hearBell(-320);
  expect(soundingsOf(CHIME).map(({ pan, gain }) => [pan, gain])).toEqual([
    [-0.4, 1],
    [-0.4, 1],
  ]);
});

test('a sound fades beyond the view, and one that is far off or out of sight is not played', async () => {
  expect((await hearBell(640 + 250)).heard[0].gain).toBe(0.5);
  expect((await hearBell(2000)).heard).toEqual([]);
  expect((await hearBell(0, [sight.provide(() => ({ total: false, sees: () => false }))])).heard).toEqual([]);
});

test('a new run cuts the sounds of the last one short', async () => {
  const { host, heard } = await hearBell(0);
  host.get(couch).start({ scenario: 'bell' });
  expect(heard.at(-1)?.stopped).toBe(true);
});

test('with every voice busy, only a sound that matters more is played', () => {
  const { output, heard } = createListeningOutput();
  const voices = new Voices('effects', 3);
  for (const priority of [1, 0, 1, 0, 0, 3]) voices.play(output, CHIME.patch, 0, priority, {});
  expect(heard.map(({ stopped }) => stopped)).toEqual([false, true, false, false]);
  voices.play(output, CHIME.patch, 5, 0, {});
  expect(heard).toHaveLength(5);
});

test('a sound that has ended leaves its channel to the next, at that one’s own volume and side', () => {
  const { output, heard } = createListeningOutput();
  const [sources, channels] = [vi.spyOn(output.context, 'createBufferSource'), vi.spyOn(output.context, 'createGain')];
  const voices = new Voices('effects', 4);
  voices.play(output, CHIME.patch, 0, 0, { gain: 0.5, pan: -1 });
  voices.play(output, CHIME.patch, 0, 0, { gain: 0.25 });
  sources.mock.results[0].value.onended();
  voices.play(output, CHIME.patch, 1, 0, {});
  expect(heard.map(({ gain, pan }) => `${gain} at ${pan}`)).toEqual(['0.5 at -1', '0.25 at 0', '1 at 0']);
  expect(channels).toHaveBeenCalledTimes(2);
});

test('when the game runs faster than its sounds, the oldest give way and the channels stay few', () => {
  const { output, heard } = createListeningOutput();
  const [sources, channels] = [vi.spyOn(output.context, 'createBufferSource'), vi.spyOn(output.context, 'createGain')];
  const voices = new Voices('effects', 2);
  for (let second = 0; second < 7; second++) voices.play(output, CHIME.patch, second, 0, {});
  expect(heard.map(({ stopped }) => stopped)).toEqual([true, true, true, false, false, false, false]);
  expect(channels).toHaveBeenCalledTimes(4);

  // The browser's word that the first has ended comes after its channel has gone to another.
  sources.mock.results[0].value.onended();
  voices.play(output, CHIME.patch, 7, 0, {});
  const inUse = sources.mock.results.slice(-4).map(({ value }) => value.next);
  expect(new Set(inUse).size).toBe(4);
});
