import { ticksIn, type Driver, type Host, type Run, type RunObserver, type RunWatch } from '@fourship/core/sim';
import { clock, couch, shell } from '@fourship/core/view';
import { dailySeed, t } from '@fourship/kit/sim';
import { runNotes } from '@fourship/kit/view';
import { field } from '@fourship/plugin-survival/contract';
import { bookkeepers, save, type FlightLog } from '../../contract/index.ts';
import { afterTutorial, sumOf } from '../../shared/earnings.ts';
import { blankLog, followFlight, type Followed } from '../../shared/follow-flight.ts';
import { logSchema } from '../../shared/profile.ts';
import { TUTORIAL } from '../../sim/progress.ts';
import { DAILY_SCENARIO, dayAt } from '../daily/day.ts';
import { cashier } from './cashier.ts';

/** A run is paid as it goes, so a page that is closed loses no more than this. */
const SETTLING_TICKS = ticksIn(2);

/** Pays for each run that people fly at this screen, on the couch or in a room. Practice pays nothing. */
export default function payRuns(host: Host): RunObserver {
  const { get } = host;
  const { lastPayout, untold, settle } = get(cashier);
  /** What the run on show has paid since this page took it up. */
  let gains = { id: '', credits: 0 };

  function tell(credits: number, news: readonly string[] = []): void {
    for (const line of news) get(shell).notify(line);
    if (credits === 0) return;
    const values = { earned: credits, total: get(save).current.value.credits };
    get(shell).notify(
      t('+{earned, plural, one {# credit} other {# credits}}. The hangar has {total, number}.', values),
    );
  }

  async function payTutorial(run: Run): Promise<void> {
    let credits = 0;
    await get(save).change((before) => {
      const after = afterTutorial(before);
      credits = after.credits - before.credits;
      return after;
    });
    if (credits > 0) lastPayout.value = { run, credits, items: [{ id: 'tutorial', credits }], booked: {} };
  }

  function dayOf({ setup: { scenario, seed }, get: inRun }: Run): string | undefined {
    const today = dayAt(get(clock).now());
    const isDaily =
      scenario === DAILY_SCENARIO && seed === dailySeed(today) && inRun(field).rules.difficulty === 'normal';
    return isDaily ? today : undefined;
  }

  /** Continue brings the log back with the run. After a room's reload, the profile has the latest. */
  function logOf(run: Run, id: string): FlightLog {
    const stored = get(save).current.value.ledger.find((entry) => entry.id === id)?.log;
    const fresh = (): FlightLog => (stored ? structuredClone(stored) : blankLog());
    return get(runNotes).of(run, { key: 'hangar.log', schema: logSchema, fresh });
  }

  function watch(run: Run, driver: Driver, id: string): RunWatch {
    if (gains.id !== id) gains = { id, credits: 0 };
    const gained = gains;
    const plan = { id, log: logOf(run, id), isTurn: false, day: dayOf(run) };
    const keepers = host.all(bookkeepers).flatMap((create) => create(host) ?? []);
    const follow = (shown: Run): Followed =>
      followFlight({ ...plan, run: shown }, (slot) => driver.isHuman(slot), keepers);
    const flight = follow(run);
    let settledAt = plan.log.ticks;

    async function payUp(last: Followed, shown: Run, isLeft: boolean): Promise<void> {
      const isOver = shown.outcome !== 'running';
      const settled = await settle(last);
      if (!settled) return;
      const { items, entry, news, gain } = settled;
      gained.credits += gain;
      if (isOver) return void (lastPayout.value = { run: shown, credits: sumOf(items), items, booked: entry.booked });
      // A run that is left has no results to say it in.
      tell(isLeft ? gained.credits : 0, news);
      if (isLeft) gained.credits = 0;
    }

    return {
      frame(frame) {
        flight.frame(frame);
        if (plan.log.ticks - settledAt < SETTLING_TICKS || run.outcome !== 'running') return;
        settledAt = plan.log.ticks;
        void payUp(flight, run, false);
      },
      end() {
        if (plan.log.ticks === 0 || (settledAt === 0 && run.outcome === 'running')) return;
        const goesOn = get(shell).driver?.runId === id;
        const shown = (goesOn && get(shell).driver?.run) || run;
        // A room may resync to a run that has already ended, of which no observer hears.
        if (shown !== run && shown.outcome !== 'running') void payUp(follow(shown), shown, false);
        else void payUp(flight, run, !goesOn);
      },
    };
  }

  return (run) => {
    // Secret runs reach observers once they are no secret.
    tell(untold.credits, untold.news.splice(0));
    untold.credits = 0;
    const { driver } = get(shell);
    if (driver?.run !== run || !(driver.earns ?? get(couch).started(run))) return undefined;
    if (run.setup.scenario === TUTORIAL) return { end: () => void (run.outcome === 'won' && payTutorial(run)) };
    return driver.runId === undefined || run.get(field).rules.summons ? undefined : watch(run, driver, driver.runId);
  };
}
