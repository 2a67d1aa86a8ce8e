import { TICKS_PER_SECOND, type Host, type Run, type RunObserver } from '@fourship/core/sim';
import { clock, couch, shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { field, killed } from '@fourship/plugin-survival/contract';
import { TUTORIAL } from '../../sim/progress.ts';
import { DAILY_SCENARIO, dayAt, seedOf } from '../daily/seed.ts';
import type { Profile } from '../profile/profile.ts';
import { save } from '../profile/save.ts';
import { afterRun, afterTutorial } from './earnings.ts';
import { lastPayout } from './last-payout.ts';

/** A run that is left sooner than this was never really flown. */
const SHORTEST_SECONDS = 30;

/** Pays for each run that people flew on this couch, when it is won, lost or left. Practice pays nothing. */
export default function payRuns(host: Host): RunObserver {
  async function pay(run: Run, edit: (profile: Profile) => Profile): Promise<void> {
    let earned = 0;
    await host.get(save).change((before) => {
      const after = edit(before);
      earned = after.credits - before.credits;
      return after;
    });
    if (earned === 0) return;
    if (run.outcome !== 'running') return void (host.get(lastPayout).value = { run, credits: earned });
    // A run that is left has no results to say it in.
    const values = { earned, total: host.get(save).current.value.credits };
    host
      .get(shell)
      .notify(t('+{earned, plural, one {# credit} other {# credits}}. The hangar has {total, number}.', values));
  }

  function settle(run: Run, kills: number, day: string | undefined): Promise<void> | undefined {
    const won = run.outcome === 'won';
    if (run.setup.scenario === TUTORIAL) return won ? pay(run, afterTutorial) : undefined;
    const seconds = Math.floor(run.time / TICKS_PER_SECOND);
    if (run.outcome === 'running' && seconds < SHORTEST_SECONDS) return undefined;
    const { difficulty } = run.get(field).rules;
    return pay(run, (profile) => afterRun(profile, { seconds, kills, won, difficulty, day }));
  }

  return (run) => {
    if (!host.get(couch).started(run) || run.get(field).rules.summons) return undefined;
    const today = dayAt(host.get(clock).now());
    const { scenario, seed } = run.setup;
    const isDaily =
      scenario === DAILY_SCENARIO && seed === seedOf(today) && run.get(field).rules.difficulty === 'normal';
    // Tallied as they happen, because a pilot who leaves takes their own count with them.
    let kills = 0;
    let flownByHand = false;
    return {
      frame() {
        kills += run.events(killed).count;
        flownByHand ||= run.pilots.present.some(({ slot }) => host.get(shell).driver?.isHuman(slot));
      },
      end() {
        if (!flownByHand) return;
        settle(run, kills, isDaily ? today : undefined)?.catch((error: unknown) =>
          host.get(shell).notify(t('This run’s credits were not saved. {reason}', { reason: describeError(error) })),
        );
      },
    };
  };
}
