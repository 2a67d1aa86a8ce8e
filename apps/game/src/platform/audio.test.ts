import { afterEach, expect, it, vi } from 'vitest';
import { createTestCouch } from '../input/couch.fixture.ts';
import { createAudio } from './audio.ts';

afterEach(() => void vi.unstubAllGlobals());

/** A browser whose sound starts blocked, as every one does. */
function openPage() {
  const node = () => {
    const made = { gain: { value: 1 }, threshold: {}, to: undefined as unknown };
    return Object.assign(made, { connect: (to: unknown) => (made.to = to), disconnect: () => (made.to = undefined) });
  };
  const limiter = node();
  const context = Object.assign(new EventTarget(), {
    state: 'suspended',
    destination: 'speakers',
    createGain: node,
    createDynamicsCompressor: () => limiter,
    resume: async () => become('running'),
  });
  function become(state: string) {
    context.state = state;
    context.dispatchEvent(new Event('statechange'));
  }
  const window = new EventTarget();
  vi.stubGlobal('AudioContext', function () {
    return context;
  });
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  const pins = new Map<string, string | undefined>();
  const { settings } = createTestCouch();
  const audio = createAudio(settings, { pin: (key, message) => pins.set(key, message) });
  const click = () => window.dispatchEvent(new Event('pointerdown'));
  return { audio, settings, limiter, become, click, hint: () => pins.get('sound') };
}

it('asks for a click while sound is blocked or interrupted, and sounds again after one', () => {
  const { audio, become, click, hint } = openPage();
  for (const state of ['suspended', 'interrupted']) {
    become(state);
    expect([audio.output, hint()]).toEqual([undefined, 'Click for sound']);
    click();
    expect(audio.output).toBeDefined();
    expect(hint()).toBeUndefined();
  }
});

it('cuts off what is already sounding when it is silenced', () => {
  const { audio, limiter, click } = openPage();
  click();
  audio.silence(true);
  expect([audio.output, limiter.to]).toEqual([undefined, undefined]);
  audio.silence(false);
  expect(limiter.to).toBe('speakers');
});

it('follows the volumes', () => {
  const { audio, settings, click } = openPage();
  click();
  void settings.change(() => ({ volume: 1, effectsVolume: 0.5, musicVolume: 0 }));
  expect([audio.output?.effects, audio.output?.music]).toMatchObject([
    { gain: { value: 0.25 } },
    { gain: { value: 0 } },
  ]);
});

it('plays on in silence when the browser gives it no sound at all', () => {
  vi.stubGlobal('AudioContext', function () {
    throw new DOMException('No.', 'NotSupportedError');
  });
  expect(createAudio(createTestCouch().settings, { pin: vi.fn() }).output).toBeUndefined();
});
