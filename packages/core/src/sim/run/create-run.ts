import { joinCommand } from '../commands.ts';
import type { ContentRow, ContentTable, SetupData } from '../content.ts';
import { FourshipError, isFourshipError } from '../errors.ts';
import { PooledLog, type EventLog, type EventType } from '../events.ts';
import { copyInput, MAX_PILOTS, NEUTRAL_INPUT, type Frame, type Input } from '../frames/frame.ts';
import { createHost } from '../host/container.ts';
import { indexByKey } from '../host/plugins.ts';
import type { SimPlugin } from '../plugin.ts';
import { createRoster, rosterSlice } from '../roster.ts';
import type { Setup } from '../setup.ts';
import { OUTCOMES, withReadings } from './clock-readings.ts';
import { thisRun, type Refusal, type Run } from './context.ts';
import { createCoreCommands } from './core-commands.ts';
import { createDispatch } from './dispatch.ts';
import { readSetup } from './read-setup.ts';
import { clockSlice, createRunState } from './run-state.ts';
import { scheduleSystems, type ScheduledSystem } from './schedule.ts';

const PREDICTED_PHASES = ['move', 'constrain', 'warp'];

/** Starts a run from its setup, or goes on from a snapshot of one. A plugin that the setup omits adds nothing. */
export function createRun(build: readonly SimPlugin[], unchecked: Setup, snapshot?: Uint8Array): Run {
  const checked = readSetup(build, unchecked);
  const { setup, plugins } = checked;
  const state = createRunState(checked);
  const clock = state.read(clockSlice);
  const pilots = createRoster(state.read(rosterSlice));
  const inputs: Input[] = Array.from({ length: MAX_PILOTS }, () => ({ ...NEUTRAL_INPUT }));
  const refusals: Refusal[] = [];
  const commands = createCoreCommands(checked, state, () => pilots.refresh());
  const dispatch = createDispatch([{ id: 'core', commands }, ...plugins]);
  const host = createHost(plugins, [thisRun.provide(() => run)]);
  const holders = plugins.flatMap(({ holds }) => holds ?? []);

  const systems = scheduleSystems(plugins, setup.plugins);
  const commandSystems = systems.filter(({ phase }) => phase === 'commands');
  const gameSystems = systems.filter(({ phase }) => phase !== 'commands');
  const predictedSystems = systems.filter(({ phase }) => PREDICTED_PHASES.includes(phase));

  const declaredEvents = indexByKey(
    plugins,
    'event',
    ({ events }) => events,
    ({ key }) => key,
  );
  const eventTypes = [...declaredEvents.values()].map(({ item }) => item);
  const logs = eventTypes.map(({ blank }) => new PooledLog(blank));
  const logsByKey = new Map(eventTypes.map(({ key }, index) => [key, logs[index]]));

  function clearTick(): void {
    for (const log of logs) log.count = 0;
    refusals.length = 0;
  }

  function takeInputs(frame: Frame): void {
    for (const pilot of pilots.slots) {
      pilot.prevX = pilot.x;
      pilot.prevY = pilot.y;
      copyInput(frame.inputs[pilot.slot], inputs[pilot.slot]);
    }
  }

  function takeCommands(frame: Frame): void {
    for (const command of frame.commands) {
      try {
        dispatch(run, command);
      } catch (error) {
        if (!isFourshipError(error)) throw error;
        refusals.push({ command, reason: error.message });
      }
    }
  }

  function runSystems(list: readonly ScheduledSystem[], around?: Parameters<Run['step']>[1]): void {
    if (around) list.forEach((system) => around(system, () => system.run(run)));
    else for (const system of list) system.run(run);
  }

  const isHolding = (holds: (context: Run) => boolean): boolean => holds(run);
  const source = { clock, isHeld: () => holders.some(isHolding) };
  const run: Run = withReadings(source, {
    setup,
    pilots,
    refusals,
    eventTypes,
    systems,
    tunables: checked.tunables,
    get: host.get,
    all: host.all,
    owned: host.owned,
    state: state.read,
    hash: state.hash,
    sliceHashes: state.sliceHashes,
    findNonFinite: state.findNonFinite,
    input: (slot) => inputs[slot],
    events: <E extends object>({ key }: EventType<E>) => declared(logsByKey, key, 'event') as EventLog<E>,
    content: <Row extends ContentRow>({ key }: ContentTable<Row>) => declared(checked.content, key, 'content') as Row[],
    data: <T>({ plugin }: SetupData<T>) => declared(checked.data, plugin, 'data') as T,
    tuned: (tunable) => state.tunableValues[tunable.key] ?? tunable.default,
    revision: (plugin) => (Object.hasOwn(setup.plugins, plugin) ? setup.plugins[plugin] : 0),
    end(outcome) {
      if (clock.outcome === 0) clock.outcome = OUTCOMES.indexOf(outcome);
    },
    step(frame, around) {
      clearTick();
      clock.tick++;
      if (clock.outcome !== 0) return;
      takeInputs(frame);
      takeCommands(frame);
      runSystems(commandSystems, around);
      if (run.held) return;
      clock.time++;
      runSystems(gameSystems, around);
    },
    predict(frames, read) {
      const saved = state.predictable.save();
      const savedInputs = inputs.map((input) => ({ ...input }));
      const counts = logs.map(({ count }) => count);
      try {
        for (const frame of run.held || clock.outcome !== 0 ? [] : frames) {
          clock.tick++;
          clock.time++;
          takeInputs(frame);
          runSystems(predictedSystems);
        }
        return read(run);
      } finally {
        state.predictable.load(saved);
        savedInputs.forEach((input, slot) => copyInput(input, inputs[slot]));
        logs.forEach((log, index) => (log.count = counts[index]));
      }
    },
    snapshot: () => state.whole.save(),
    restore(bytes) {
      state.whole.load(bytes);
      pilots.refresh();
      clearTick();
    },
  });

  host.resolveAll();
  if (snapshot) {
    run.restore(snapshot);
    return run;
  }
  for (const { start } of plugins) start?.(run);
  for (const member of setup.crew) dispatch(run, joinCommand.create(member));
  checked.scenario.start?.(run);
  return run;
}

function declared(values: ReadonlyMap<string, unknown>, key: string, kind: string): unknown {
  const value = values.get(key);
  if (value === undefined) throw new FourshipError(`No plugin in this run declares the ${kind} "${key}".`);
  return value;
}
