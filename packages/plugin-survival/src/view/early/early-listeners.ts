import { defineService, type EventLog, type Run, type Service } from '@fourship/core/sim';
import { field, type EarlyVolleys, type VolleyListener } from '../../contract/index.ts';

type GunEvent = { readonly pilot: number; readonly weapon?: number };

/** How many events of each type, by its key, one volley logged when it was tried. */
export type Told = ReadonlyMap<string, number>;

/** The listeners that hear volleys early. They are told of each one once. */
export class EarlyListeners implements EarlyVolleys {
  /** What has been told of the volley that a pilot has fired in this tick, if it was shown early. */
  toldOf: (run: Run, slot: number) => Told | undefined = () => undefined;
  private readonly listeners: VolleyListener[] = [];

  hearEarly(listener: VolleyListener): VolleyListener {
    this.listeners.push(listener);
    const { type, hear } = listener;
    return { type, hear: (log, run) => hear(this.untold(type.key, log, run), run) };
  }

  /** Tells of all that has been logged in a copy of the run. */
  tell(trial: Run): Told {
    const told = new Map<string, number>();
    for (const { type, hear } of this.listeners) {
      const log = trial.events(type) as EventLog<never>;
      told.set(type.key, log.count);
      if (log.count > 0) hear(log, trial);
    }
    return told;
  }

  private untold<E extends GunEvent>(key: string, log: EventLog<E>, run: Run): EventLog<E> {
    const toSkip = run.pilots.slots.map(({ slot }) => this.toldOf(run, slot)?.get(key) ?? 0);
    if (toSkip.every((count) => count === 0)) return log;
    const isGuns = ({ pilot, weapon }: GunEvent): boolean =>
      weapon === undefined || weapon === run.get(field).readout(pilot).weapons[0].weapon;
    const events = Array.from({ length: log.count }, (_, index) => log.at(index)).filter(
      (event) => !(toSkip[event.pilot] > 0 && isGuns(event) && toSkip[event.pilot]--),
    );
    return { count: events.length, at: (index) => events[index], add: () => log.add() };
  }
}

/** `earlyVolleys`, as survival's own layers have it. */
export const earlyListeners: Service<EarlyListeners> = defineService('survival.early-listeners');
