import { messageOf, TICKS_PER_SECOND, type Host, type Run, type RunObserver } from '@fourship/core/sim';
import { clock, couch, shell } from '@fourship/core/view';
import { field, killed } from '@fourship/plugin-survival/contract';
import { TUTORIAL } from '../../sim/progress.ts';
import { DAILY_SCENARIO, dayAt, seedOf } from '../daily/seed.ts';
import type { Profile } from '../profile/profile.ts';
import { save } from '../profile/save.ts';
import { afterRun, afterTutorial } from './earnings.ts';

/** A run that is left sooner than this was never really flown. */
const SHORTEST_SECONDS = 30;

/** Pays for each run that people flew on this couch, when it is won, lost or left. Practice pays nothing. */
export default function payRuns(host: Host): RunObserver {
  async function pay(edit: (profile: Profile) => Profile): Promise<void> {
    let earned = 0;
    await host.get(save).change((before) => {
      const after = edit(before);
      earned = after.credits - before.credits;
      return after;
    });
    if (earned > 0) host.get(shell).notify(`+${earned} credits. The hangar has ${host.get(save).profile.credits}.`);
  }

  function settle(run: Run, kills: number, day: string | undefined): Promise<void> | undefined {
    const won = run.outcome === 'won';
    if (run.setup.scenario === TUTORIAL) return won ? pay(afterTutorial) : undefined;
    const seconds = Math.floor(run.time / TICKS_PER_SECOND);
    if (run.outcome === 'running' && seconds < SHORTEST_SECONDS) return undefined;
    const { difficulty } = run.get(field).rules;
    return pay((profile) => afterRun(profile, { seconds, kills, won, difficulty, day }));
  }

  return (run) => {
    if (!host.get(couch).started(run) || run.get(field).rules.summons) return undefined;
    const today = dayAt(host.get(clock).now());
    const isDaily = run.setup.scenario === DAILY_SCENARIO && run.setup.seed === seedOf(today);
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
          host.get(shell).notify(`This run's credits were not saved: ${messageOf(error)}`),
        );
      },
    };
  };
}
