import { defineService, type EventLog, type EventType, type Run, type Service } from '@fourship/core/sim';

/** A layer's listener, as `painter.on` and `speaker.on` make it. */
export interface VolleyListener {
  readonly type: EventType;
  readonly hear: (log: EventLog<never>, run: Run) => void;
}

/** In a room, a pilot's own gun is shown firing with the press, a round trip before the run fires it. */
export interface EarlyVolleys {
  /**
   * Wraps the listener of an event that guns log, which must have a `pilot`. It then hears this screen's own volleys with
   * the press, from a copy of the run, and not again when they are confirmed. All others it hears as before.
   */
  hearEarly(listener: VolleyListener): VolleyListener;
}

/** Provided by survival's `./view` entry. Without that, nothing is heard early. */
export const earlyVolleys: Service<EarlyVolleys> = defineService<EarlyVolleys>('survival.early-volleys', {
  hearEarly: (listener) => listener,
});
