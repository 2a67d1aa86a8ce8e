import { matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import type { Scheduler, TurnListener } from '../load/scheduler.ts';

/** What the rooms of this process report. No token, name or code ever goes to it. */
export interface Telemetry {
  readonly log: Logger;
  readonly resyncs: Counter<'cause'>;
  readonly drops: Counter<'cause'>;
  readonly refusals: Counter<'reason'>;
  readonly resumes: Counter;
  readonly handovers: Counter;
  readonly checkpointFailures: Counter;
  readonly ticksHeld: Counter;
  readonly onTurn: TurnListener;
  /** Adds the figures that are read when they are asked for. */
  watch(scheduler: Scheduler, local: { readonly spare: number }): void;
}

/** Adds the rooms' figures to `/metrics`. */
export function createTelemetry(log: Logger, registry: Registry): Telemetry {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  const counter = <Label extends string>(name: string, help: string, ...labelNames: Label[]): Counter<Label> =>
    new Counter({ name: `fourship_room_${name}_total`, help, labelNames, registers });

  gauge('fourship_rooms', 'Rooms that this process is hosting.', () => matchMaker.stats.local.roomCount);
  gauge('fourship_room_clients', "Connections to this process's rooms.", () => matchMaker.stats.local.ccu);
  const resyncs = counter('resyncs', 'Snapshots sent to clients whose hash differed, or that fell behind.', 'cause');
  resyncs.inc({ cause: 'mismatch' }, 0);
  const dropped = counter('ticks_dropped', 'Ticks for which there was no time, so that their run slowed.');
  const lag = new Histogram({
    name: 'fourship_room_tick_lag_seconds',
    help: "How late rooms' ticks were.",
    buckets: [0.005, 0.017, 0.05, 0.1, 0.2, 0.5, 1],
    registers,
  });
  return {
    log,
    resyncs,
    drops: counter('drops', 'Connections dropped for breaking a limit.', 'cause'),
    refusals: counter('refusals', 'Requests for a seat that were refused.', 'reason'),
    resumes: counter('resumes', 'Rooms that went on from their checkpoint.'),
    checkpointFailures: counter('checkpoint_failures', 'Checkpoints that the store did not take.'),
    ticksHeld: counter('ticks_held', 'Ticks that runs lost while their rooms waited for the store.'),
    handovers: counter('handovers', 'Rooms that were handed to another process by a drain.'),
    onTurn(lagMs, droppedTicks) {
      lag.observe(lagMs / 1000);
      if (droppedTicks > 0) dropped.inc(droppedTicks);
    },
    watch(scheduler, local) {
      gauge('fourship_rooms_slowed', 'Rooms that are below full speed.', () => scheduler.slowed);
      gauge('fourship_rooms_cost_cores', 'The share of a core that the rooms need now.', () => scheduler.cost);
      gauge('fourship_rooms_spare_cores', 'The share left for new rooms, once these have grown.', () => local.spare);
    },
  };
}
