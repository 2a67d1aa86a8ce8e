import {
  createRandom,
  DT,
  NEUTRAL_INPUT,
  type Frame,
  type Input,
  type SimPlugin,
  type TunableSource,
  type TunableValues,
} from '@fourship/core/sim';
import { field } from '@fourship/plugin-survival/contract';
import sim from 'virtual:fourship/sim';
import { Mirror } from '../client/mirror.ts';
import { decodeClientMessage, encodeClientMessage, type ClientMessage } from '../protocol/client-messages.ts';
import type { Party } from '../protocol/party.ts';
import type { Dismissal } from '../protocol/refusals.ts';
import { decodeRoomMessage } from '../protocol/room-messages.ts';
import type { Checkpoint } from '../server/room/checkpoint.ts';
import { createRoomGame } from '../server/room/game.ts';
import { Room } from '../server/room/room.ts';
import { HARMLESS } from './admin.fixture.ts';

export const partyOf = (...names: string[]): Party => names.map((name) => ({ name, loadout: {} }));

export const input = (changes: Partial<Input>): Input => ({ ...NEUTRAL_INPUT, ...changes });

export type TestRoom = ReturnType<typeof createTestRoom>;
export type Player = ReturnType<TestRoom['join']>;

/** A real room and real mirrors, joined by the real codec, on a clock that the test turns. Delays are in ticks. */
export function createTestRoom({
  tunables = HARMLESS as TunableValues,
  plugins = sim as readonly SimPlugin[],
  saved = undefined as Checkpoint | undefined,
  current = undefined as TunableSource['current'] | undefined,
} = {}) {
  const published = { revision: 1, values: tunables };
  const game = createRoomGame(
    plugins,
    { current: current ?? (() => published), onChange: () => () => undefined },
    () => 7,
  );
  const resyncs: string[] = [];
  const faults: unknown[] = [];
  const room = new Room(game, { resynced: (cause) => resyncs.push(cause), interrupted: (e) => faults.push(e) }, saved);
  const random = createRandom(1, 'test');
  const turns: { before(): void; after(): void }[] = [];
  let now = 0;

  function wire(link: { delay: number; jitter: number; stalled: boolean }) {
    const queue: { at: number; deliver: () => void }[] = [];
    return {
      put: (deliver: () => void) =>
        queue.push({ at: now + link.delay + (random.next() * 2 - 1) * link.jitter, deliver }),
      flush() {
        while (!link.stalled && queue.length > 0 && queue[0].at <= now) queue.shift()!.deliver();
      },
    };
  }

  function connect(seat: number, { delay = 0, jitter = 0 } = {}) {
    const link = { delay, jitter, stalled: false };
    const [up, down] = [wire(link), wire(link)];
    const player = {
      seat,
      link,
      hidden: false,
      /** By member of the party. */
      inputs: [NEUTRAL_INPUT, NEUTRAL_INPUT, NEUTRAL_INPUT, NEUTRAL_INPUT] as (Input | undefined)[],
      mirror: undefined as Mirror | undefined,
      fraction: 1,
      frames: [] as Frame[],
      snapshots: 0,
      bytesDown: 0,
      refusals: [] as string[],
      dismissal: undefined as Dismissal | undefined,
      connection: undefined as ReturnType<Room['attendance']['connect']>,
      send(message: ClientMessage) {
        const bytes = encodeClientMessage(message);
        up.put(() => room.receive(player.connection!, decodeClientMessage(bytes)));
      },
      drop: () => room.attendance.disconnect(player.connection!),
    };
    function hear(bytes: Uint8Array) {
      const message = decodeRoomMessage(bytes);
      player.bytesDown += bytes.length;
      if (message.type === 'frames') player.mirror?.receive(message);
      if (message.type === 'refusal') player.refusals.push(message.reason);
      if (message.type === 'no-run') player.mirror = undefined;
      if (message.type !== 'snapshot') return;
      player.snapshots++;
      player.mirror = new Mirror(plugins, message, player.send);
    }
    player.connection = room.attendance.connect(seat, {
      ping: 0,
      send: (bytes) => down.put(() => hear(bytes)),
      close: (why) => (player.dismissal = why),
    });
    turns.push({
      before: up.flush,
      after() {
        down.flush();
        const { mirror } = player;
        if (!mirror || player.hidden) return;
        const step = (frame: Frame) => {
          mirror.run.step(frame);
          player.frames.push(frame);
        };
        player.fraction = mirror.advance(DT, step, (member) => player.inputs[member]);
      },
    });
    return player;
  }

  const scene = {
    room,
    resyncs,
    faults,
    published,
    connect,
    get run() {
      return room.latest!.run;
    },
    get field() {
      return scene.run.get(field);
    },
    /** The first name is the seat's token too. */
    join: (party: Party | string, link?: { delay?: number; jitter?: number }) => {
      const members = typeof party === 'string' ? partyOf(party) : party;
      game.checkParty(members);
      return connect(room.attendance.admit(members[0].name, members), link);
    },
    watch: (token: string, link?: { delay?: number; jitter?: number }) =>
      connect(room.attendance.admit(token, []), link),
    tick(count = 1, each?: () => void) {
      for (let done = 0; done < count; done++, now++) {
        for (const { before } of turns) before();
        room.tick();
        for (const { after } of turns) after();
        each?.();
      }
    },
    until(test: () => unknown, limit = 1200) {
      for (let ticks = 0; !test(); ticks++) {
        if (ticks > limit) throw new Error(`Still not true after ${limit} ticks: ${test}`, { cause: faults[0] });
        scene.tick();
      }
    },
    start(host: { send(message: ClientMessage): void; mirror: Mirror | undefined }) {
      const after = room.lobby().run;
      host.send({ type: 'start', after });
      scene.until(() => host.mirror?.number === after + 1);
    },
  };
  return scene;
}
