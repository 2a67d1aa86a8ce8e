import {
  autopilot,
  build,
  createRun,
  createSetup,
  findScenario,
  MAX_PILOTS,
  type Driver,
  type Host,
  type Run,
  type SentCommand,
} from '@fourship/core/sim';
import { controls, shell, type Couch } from '@fourship/core/view';
import { crewPinned } from '../sim/pinned.ts';
import { loadoutOfPlayer } from '../view/choices/pilot-options.ts';

/** A couch that steps one tick a frame. Players fly their own slots, and the autopilot flies the rest. */
export function createTestCouch(host: Host): Couch {
  const { get } = host;
  const started = new WeakSet<Run>();

  function driverOf(run: Run, slots: readonly number[], runId?: string): Driver {
    const queued: SentCommand[] = [];
    const bots = run.pilots.slots.map(({ slot }) => run.get(autopilot)(slot));
    const isHuman = (slot: number): boolean => get(controls).players.includes(slots.indexOf(slot));
    return {
      run,
      runId,
      isHuman,
      get localPilots() {
        return run.pilots.present.map(({ slot }) => slot);
      },
      send: (command) => void queued.push(command),
      advance(_seconds, step) {
        const inputs = run.pilots.slots.map(({ slot, present }) => {
          if (!present) return undefined;
          return isHuman(slot) ? get(controls).read(slots.indexOf(slot)) : bots[slot].fly();
        });
        const picks = run.pilots.present.flatMap(({ slot }) => (isHuman(slot) ? [] : (bots[slot].choose() ?? [])));
        step({ inputs, commands: [...queued.splice(0), ...picks] });
        return 1;
      },
    };
  }

  const couch: Couch = {
    start({ setup, scenario, options, data, seed = 1, solo }) {
      const players = solo ? [0] : get(controls).players;
      const { sim } = get(build);
      const seats = !solo && findScenario(sim, scenario).item.botsFillSeats ? MAX_PILOTS : 0;
      const vacant = [...Array(seats).keys()].filter((slot) => !players.includes(slot));
      const crew = [
        ...players.map((slot) => ({ slot, loadout: loadoutOfPlayer(host, slot) })),
        ...vacant.map((slot) => ({ slot, bot: true })),
      ];
      const run = createRun(
        sim,
        setup ? crewPinned(setup, crew) : createSetup(sim, { scenario, options, data, seed, crew }),
      );
      couch.resume(run, {}, `couch/${Math.random()}`);
    },
    started: (run) => started.has(run),
    takeOver(run, slot = 0) {
      // The first player takes that ship, and the others the rest in order.
      const slots = [slot, ...run.pilots.slots.map((pilot) => pilot.slot).filter((other) => other !== slot)];
      get(controls).assign(slots);
      get(shell).play(driverOf(run, slots), { observed: true, pausable: true });
    },
    seating: () => ({}),
    resume(run, _seating, runId) {
      const slots = run.pilots.slots.map(({ slot }) => slot);
      if (runId !== undefined) started.add(run);
      get(controls).assign(slots);
      get(shell).play(driverOf(run, slots, runId), { observed: runId !== undefined, pausable: true });
    },
  };
  return couch;
}
