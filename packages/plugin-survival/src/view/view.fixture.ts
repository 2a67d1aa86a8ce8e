import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { Scene } from '@babylonjs/core/scene.js';
import {
  autopilotFrames,
  createEventBus,
  createHost,
  createRun,
  createSetup,
  DT,
  EMPTY_FRAME,
  type Contribution,
  type Driver,
  type Frame,
  type Host,
  type SentCommand,
  type SetupRequest,
} from '@fourship/core/sim';
import {
  audio,
  controls,
  preferences,
  shell,
  stage,
  storage,
  type Layer,
  type Moment,
  type OpenOptions,
} from '@fourship/core/view';
import { vi } from 'vitest';
import survival from '../sim/index.ts';
import { INSTANCE_FLOATS } from './gpu/batch.ts';
import plugin from './index.ts';

Logger.LogLevels = Logger.WarningLogLevel;

/** A sound that was started. */
export interface Sounding {
  bus: string;
  samples: Float32Array;
  pan: number;
  stopped: boolean;
}

/** Just enough of Web Audio to tell what is played, where and on which bus. */
function listeningOutput(heard: Sounding[]) {
  const node = <T extends object>(fields: T) => {
    const made = { ...fields, next: undefined as unknown, connect: (next: unknown) => (made.next = next) };
    return made;
  };
  const context = {
    currentTime: 0,
    createGain: () => node({ gain: {} }),
    createStereoPanner: () => node({ pan: {} }),
    createBuffer(_channels: number, length: number, rate: number) {
      const samples = new Float32Array(length);
      return { duration: length / rate, samples, getChannelData: () => samples };
    },
    createBufferSource() {
      const sounding = { stopped: false } as Sounding;
      const source = node({ playbackRate: {}, stop: () => (sounding.stopped = true) });
      source.start = () => {
        const { pan, next: bus } = source.next.next;
        heard.push(Object.assign(sounding, { bus, pan: pan.value, samples: source.buffer.samples }));
      };
      return source;
    },
  };
  return { context, effects: 'effects', music: 'music' } as never;
}

/** The game's services with no browser: a scene that draws nothing, and storage in a map. */
export function createTestHost(provides: Contribution[] = [], stored = new Map<string, unknown>()) {
  const heard: Sounding[] = [];
  const view = { width: 1280, height: 720 };
  const engine = new NullEngine();
  const uploaded = new Map<unknown, Float32Array>();
  engine.updateDynamicVertexBuffer = (buffer, data) => void uploaded.set(buffer, data as Float32Array);
  const picture = { scene: new Scene(engine), view, pose: { x: 0, y: 0, zoom: 1 }, detail: 1, shake: vi.fn() };
  const choices = { flashes: true, reducedMotion: false };
  const [rumble, notify, open] = [
    vi.fn(),
    vi.fn(),
    vi.fn((_screen: unknown, _params: unknown, _options: OpenOptions) => vi.fn()),
  ];
  const read = async (key: string) => stored.get(key);
  const update = async (key: string, change: (old: unknown) => unknown) => stored.set(key, change(stored.get(key)));
  const host = createHost(
    [plugin, { id: 'stranger', provides }],
    [
      stage.provide(() => picture as never),
      preferences.provide(() => choices),
      audio.provide(() => ({ output: listeningOutput(heard) })),
      controls.provide(() => ({ rumble }) as never),
      shell.provide(() => ({ notify, open }) as never),
      storage.provide(() => ({ read, update }) as never),
    ],
  );
  /** The instances of each batch that would be drawn, by its material's name. */
  const drawn = () =>
    (picture.scene.meshes as Mesh[])
      .filter(({ isVisible }) => isVisible)
      .map((mesh) => {
        const data = uploaded.get(mesh.getVertexBuffer('first')!.getBuffer())!;
        const row = (_: unknown, index: number) => [
          ...data.subarray(index * INSTANCE_FLOATS, (index + 1) * INSTANCE_FLOATS),
        ];
        return { name: mesh.name, instances: Array.from({ length: mesh.forcedInstanceCount }, row) };
      });
  const instancesOf = (name: string) => drawn().flatMap((batch) => (batch.name === name ? batch.instances : []));
  return { host, picture, choices, heard, rumble, notify, open, stored, drawn, instancesOf };
}

interface ShowOptions extends Partial<SetupRequest> {
  readonly simProvides?: Contribution[];
  readonly backdrop?: boolean;
  readonly humans?: number[];
  readonly on?: ReturnType<typeof createTestHost>;
}

/** A real run with one of survival's layers on it. */
export function show(createLayer: (host: Host) => Layer, options: ShowOptions = {}) {
  const { simProvides = [], backdrop = false, humans = [0], on = createTestHost(), ...request } = options;
  const plugins = [survival, { id: 'stranger', revision: 1, requires: ['survival'], provides: simProvides }];
  const run = createRun(plugins, createSetup(plugins, { seed: 5, scenario: 'practice', ...request }));
  const sent: SentCommand[] = [];
  const driver: Driver = {
    run,
    localPilots: run.pilots.present.map(({ slot }) => slot),
    advance: () => 1,
    isHuman: (slot) => humans.includes(slot),
    send: (command) => void sent.push(command),
  };
  const moment: Moment = { run, driver, backdrop, fraction: 1, seconds: DT, positionOf: (pilot) => pilot };
  const layer = createLayer(on.host);
  const bus = createEventBus();
  for (const { type, hear } of layer.listeners ?? []) bus.on(type, hear as never);
  layer.reset?.(moment);

  /** Steps and draws. Commands that the driver was sent go in the first frame. */
  function play(ticks: number, next: () => Frame = () => EMPTY_FRAME) {
    for (let tick = 0; tick < ticks; tick++) {
      const { inputs, commands } = next();
      run.step({ inputs, commands: [...sent.splice(0), ...commands] });
      bus.publish(run);
      layer.draw?.(moment);
    }
  }
  return { ...on, run, driver, layer, moment, play, bots: () => autopilotFrames(run) };
}
