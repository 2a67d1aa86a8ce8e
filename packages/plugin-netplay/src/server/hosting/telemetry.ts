import { matchMaker } from '@colyseus/core';
import type { Logger } from 'pino';
import { Counter, Gauge, type Registry } from 'prom-client';

/** What the rooms of this process report. No token, name or code ever goes to it. */
export interface Telemetry {
  readonly log: Logger;
  readonly resyncs: Counter<'cause'>;
  readonly drops: Counter<'cause'>;
  readonly refusals: Counter<'reason'>;
  readonly resumes: Counter;
  readonly checkpointFailures: Counter;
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
  return {
    log,
    resyncs,
    drops: counter('drops', 'Connections dropped for breaking a limit.', 'cause'),
    refusals: counter('refusals', 'Requests for a seat that were refused.', 'reason'),
    resumes: counter('resumes', 'Rooms that went on from their checkpoint.'),
    checkpointFailures: counter('checkpoint_failures', 'Checkpoints that the store did not take.'),
  };
}
