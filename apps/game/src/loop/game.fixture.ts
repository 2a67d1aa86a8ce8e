import {
  build,
  Button,
  createHost,
  defineEvent,
  definePlugin,
  FourshipError,
  tunable,
  tunableSource,
  type TunableValues,
} from '@fourship/core/sim';
import { couch, preferences, shell, storage, type ViewPlugin } from '@fourship/core/view';
import { createChannel, roomModes } from '@fourship/kit/sim';
import { createStorage } from '@fourship/kit/view';
import { createCouch, gameCouch } from '../couch/create-couch.ts';
import { createTestCouch } from '../input/couch.fixture.ts';
import { gameControls } from '../input/create-controls.ts';
import { gameCrew } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { gameAudio } from '../platform/audio.ts';
import { createShell } from '../shell/create-shell.ts';
import { gameShell } from '../shell/game-shell.ts';
import { gameNotices } from '../shell/notices.ts';
import { screenStack } from '../shell/screen-stack.ts';
import { createPicture, gamePicture, type PictureStage } from './picture.ts';
import { createPluginFaults, pluginFaults } from './plugin-faults.ts';
import { createSession, gameSession } from './session.ts';

export const ticked = defineEvent('toy.ticked', {});
export const speed = tunable('Toy.SPEED', {
  label: '',
  description: '',
  group: '',
  unit: '',
  default: 1,
  min: 1,
  max: 9,
});

const TRACKS = [
  { value: 'tarmac', label: 'Tarmac' },
  { value: 'ice', label: 'Black ice', switches: ['Switch.mode.race'] },
];

/** Ships drift right, and a decoy loses the run. */
export const toy = definePlugin({
  id: 'toy',
  revision: 1,
  tunables: [speed],
  events: [ticked],
  scenarios: [
    { id: 'drift', label: 'Drift' },
    { id: 'race', label: 'Race' },
    { id: 'foursome', label: 'Foursome', botsFillSeats: true },
  ],
  provides: [roomModes.fill({ scenario: 'drift', options: [{ id: 'track', label: 'Track', choices: TRACKS }] })],
  crew: {
    admit(_, { loadout }) {
      if (loadout?.hull === 'locked') throw new FourshipError('That hull is locked.');
    },
  },
  systems: [
    {
      id: 'drift',
      phase: 'move',
      run({ pilots, tuned, events, input, end }) {
        for (const pilot of pilots.present) pilot.x += tuned(speed);
        events(ticked).add();
        if (input(0).buttons & Button.decoy) end('lost');
      },
    },
  ],
});

/** The real shell, session, picture and couch around a toy game, with a stage and speakers that only take notes. */
export async function createTestGame(view: ViewPlugin[] = [], { staged = Promise.resolve() } = {}) {
  const input = createTestCouch();
  const notify = (message: string) => void input.notices.push(message);
  const noticesOfRuns = new Set<string>();
  const seen = { renders: 0, blank: true, silent: false };
  const stage: PictureStage = {
    ready: staged,
    toScreen: (x, y, out) => Object.assign(out, { x, y }),
    pose: { x: 0, y: 0, zoom: 1 },
    view: { width: 1280, height: 720 },
    settle: () => undefined,
    rest: () => undefined,
    render: () => Object.assign(seen, { renders: seen.renders + 1, blank: false }),
    blank: () => (seen.blank = true),
  };
  const published = createChannel();
  let values: TunableValues = {};

  const host = createHost(view, [
    build.provide(() => ({ manifest: [], sim: [toy] })),
    tunableSource.provide(() => ({ current: () => ({ revision: 1, values }), onChange: published.on })),
    storage.provide(() => createStorage(notify)),
    preferences.provide(() => ({ flashes: true, reducedMotion: false })),
    gameDevices.provide(() => input.devices),
    gameCrew.provide(() => input.crew),
    gameControls.provide(() => input.controls),
    screenStack.provide(() => input.stack),
    gameNotices.provide(() => ({
      show(message, ofRun) {
        notify(message);
        if (ofRun) noticesOfRuns.add(message);
      },
      pin: notify,
      clearThoseOfRuns: () =>
        void input.notices.splice(0, Infinity, ...input.notices.filter((one) => !noticesOfRuns.has(one))),
    })),
    gameAudio.provide(() => ({ output: undefined, wake: () => undefined, silence: (now) => (seen.silent = now) })),
    pluginFaults.provide(() => createPluginFaults(notify)),
    gamePicture.provide((composed) => createPicture(composed, stage, [])),
    gameSession.provide(createSession),
    gameShell.provide(createShell),
    shell.provide(({ get }) => get(gameShell)),
    gameCouch.provide(createCouch),
    couch.provide(({ get }) => get(gameCouch)),
  ]);
  const session = host.get(gameSession);
  void session.loadObservers();
  await new Promise((resolve) => setImmediate(resolve));

  return {
    ...input,
    host,
    seen,
    session,
    pose: stage.pose,
    shell: host.get(gameShell),
    couch: host.get(couch),
    run: () => session.run!,
    publish(next: TunableValues) {
      values = next;
      published.emit();
    },
    /** Lets whatever is loading arrive, then draws frames. */
    async frames(count: number, seconds = 1 / 60) {
      await new Promise((resolve) => setImmediate(resolve));
      for (let frame = 0; frame < count; frame++) {
        session.advance(seconds);
        session.draw(seconds);
      }
    },
  };
}

export const lazily =
  <T>(value: T) =>
  async () => ({ default: value });
