import { clockTime, defineService, type Service } from '@fourship/core/sim';
import { formatList, signal, t, type Signal } from '@fourship/kit/sim';
import type { WaitingRun } from './documents.ts';

/** What the menus know of Continue. The rest is loaded lazily. */
export interface Continuing {
  /** The runs that can be continued, the latest first. */
  readonly waiting: Signal<readonly WaitingRun[]>;
  /** Leaves the run on show to wait, if it is one that is kept. */
  saveAndQuit?: () => Promise<void>;
}

/** The page's own. */
export const continuing: Service<Continuing> = defineService('replay.continuing');

/** Nothing waits until storage has been read. */
export const createContinuing = (): Continuing => ({ waiting: signal([]) });

/** "Mission at 14:02, with Ada and P2". */
export function describeWaiting({ label, time, people }: WaitingRun): string {
  const values = { mode: t(label), time: clockTime(time), people: formatList(people) };
  return people.length > 1 ? t('{mode} at {time}, with {people}', values) : t('{mode} at {time}', values);
}
