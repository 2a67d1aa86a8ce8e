import type { Pad } from './pad.ts';

/** Tells a pad from a second copy of one, which some drivers and launchers add. */
export interface EchoFilter {
  /** Call it once a poll, with every pad updated. Returns those that are pads in their own right, and have been used. */
  genuine(pads: readonly Pad[], now: number): Pad[];
}

/** A copy may trail its original by this long, or by one poll if that is longer. */
const LAG_MS = 40;

interface History {
  reading: string;
  changed: Instant;
  genuine: boolean;
  original?: Pad;
  differsSince?: Instant;
}

interface Instant {
  readonly now: number;
  readonly poll: number;
}

/** A pad whose first press is just what another has just done is a copy, until it does something of its own. */
export function createEchoFilter(): EchoFilter {
  const histories = new WeakMap<Pad, History>();
  let poll = 0;
  const isRecent = (then: Instant, now: number): boolean => now - then.now <= LAG_MS || poll - then.poll <= 1;

  function record(pad: Pad, now: number): History {
    const reading = [...pad.active].sort().join();
    const history = histories.get(pad) ?? { reading, changed: { now, poll }, genuine: false };
    if (history.reading !== reading) Object.assign(history, { reading, changed: { now, poll } });
    histories.set(pad, history);
    return history;
  }

  function judge(history: History, pads: readonly Pad[], now: number): void {
    if (history.original?.connected) {
      const differs = history.reading !== '' && history.reading !== histories.get(history.original)?.reading;
      history.differsSince = differs ? (history.differsSince ?? { now, poll }) : undefined;
      history.genuine = history.differsSince !== undefined && !isRecent(history.differsSince, now);
    } else if (history.reading !== '') {
      history.original = pads.find((other) => {
        const theirs = histories.get(other);
        return theirs?.genuine && theirs.reading === history.reading && isRecent(theirs.changed, now);
      });
      history.genuine = !history.original;
    }
  }

  return {
    genuine(pads, now) {
      poll++;
      const all = pads.map((pad) => record(pad, now));
      for (const history of all) if (!history.genuine) judge(history, pads, now);
      return pads.filter((_, index) => all[index].genuine);
    },
  };
}
