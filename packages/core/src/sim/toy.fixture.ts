import * as z from 'zod/mini';
import {
  createRandom,
  createRun,
  createSetup,
  defineCommand,
  defineContent,
  defineEvent,
  defineNumbers,
  definePerPilot,
  definePlugin,
  defineStream,
  defineTable,
  FourshipError,
  tunable,
  type Frame,
  type SetupRequest,
  type SimPlugin,
} from './index.ts';

export const speed = tunable('Toy.SPEED', {
  label: 'Speed',
  description: 'How fast pilots fly.',
  group: 'Toy',
  unit: 'units/tick',
  default: 2,
  min: 1,
  max: 9,
});
const rules = defineNumbers('toy.rules', { holding: false, recent: [0, 0] });
export const odometers = definePerPilot('toy.odometers', { flown: 0 });
export const motes = defineTable('toy.motes', 50, { x: 'f32', age: 'u8', kind: 'i16', weight: 'f64' });
const chance = defineStream('toy.chance');
export const moved = defineEvent('toy.moved', { slot: 0, by: 0 });
export const kinds = defineContent('toy.kinds', z.object({ id: z.string(), weight: z.number() }));
export const hold = defineCommand('toy.hold', 'pilot', z.boolean());

/** A small game that uses every part of core. */
export const toy = definePlugin({
  id: 'toy',
  revision: 1,
  tunables: [speed],
  state: [rules, odometers, motes, chance],
  events: [moved],
  content: [kinds],
  provides: [kinds.fill({ id: 'light', weight: 1 })],
  scenarios: [{ id: 'toy', label: 'Toy', options: z.object({ endAt: z._default(z.number(), 1e9) }) }],
  commands: [hold.handle(({ state }, holding) => void (state(rules).holding = holding))],
  holds: ({ state }) => state(rules).holding,
  crew: {
    admit(_context, { loadout }) {
      if (loadout?.cheat) throw new FourshipError('That loadout is not allowed.');
    },
    joined: (_context, pilot) => void (pilot.x = 100 * pilot.slot),
  },
  systems: [
    {
      id: 'fly',
      phase: 'move',
      run({ pilots, input, tuned, state, events }) {
        for (const pilot of pilots.live()) {
          const by = (input(pilot.slot).moveX / 127) * tuned(speed);
          if (by === 0) continue;
          pilot.x += by;
          state(odometers)[pilot.slot].flown += Math.abs(by);
          Object.assign(events(moved).add(), { slot: pilot.slot, by });
        }
      },
    },
    {
      id: 'churn',
      phase: 'spawn',
      run({ state, content, time, setup, end }) {
        const table = state(motes);
        const random = state(chance);
        for (let row = table.count - 1; row >= 0; row--) if (++table.age[row] > random.below(200)) table.remove(row);
        const row = table.add();
        if (row >= 0) {
          table.x[row] = random.next();
          table.kind[row] = random.below(600) - 300;
          table.weight[row] = random.pick(content(kinds)).weight;
        }
        state(rules).recent[time % 2] = table.count;
        if (time >= Number(setup.options.endAt)) end('won');
      },
    },
  ],
});

export function startToy(request: Partial<SetupRequest> = {}, plugins: SimPlugin[] = [toy]) {
  return createRun(plugins, createSetup(plugins, { seed: 1, scenario: 'toy', ...request }));
}

export function push(moveX: number): Frame {
  return { inputs: [{ moveX, moveY: 0, aimX: 0, aimY: 0, buttons: 0 }], commands: [] };
}

export function send(...commands: Frame['commands']): Frame {
  return { inputs: [], commands };
}

export function wander(seed: number, count: number) {
  const random = createRandom(seed, 'wander');
  return Array.from({ length: count }, () => push(random.below(255) - 127));
}
