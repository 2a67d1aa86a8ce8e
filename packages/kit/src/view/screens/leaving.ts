import type { Driver } from '@fourship/core/sim';
import type { PlayOptions, Question, Shell } from '@fourship/core/view';
import { t } from '../../sim/messages.ts';

/** A shell's guard against leaving by accident. */
export interface Leaving extends Pick<Shell, 'guardLeaving' | 'mayLeave'> {
  /** What a plugin's guard would ask now, if anything. */
  readonly guardedQuestion: () => Question | undefined;
}

/** What to ask before a driver is put away: nothing, unless its run is under way, counts, and is flown by somebody here. */
export function questionForRun(driver: Driver | undefined, options: PlayOptions | undefined): Question | undefined {
  const flown = driver?.run.outcome === 'running' && driver.localPilots.some((slot) => driver.isHuman(slot));
  if (!flown || !options?.observed) return undefined;
  return { title: t('End this run?'), detail: t('It would end here, for the whole crew.'), action: t('End run') };
}

/** For whoever implements a shell. Plugins' guards come before `ownQuestion`. */
export function createLeaving(
  ask: (question: Question) => Promise<boolean>,
  ownQuestion: () => Question | undefined,
): Leaving {
  let guards: readonly { readonly question: () => Question | undefined }[] = [];
  let asking = false;
  const guardedQuestion = (): Question | undefined => guards.flatMap(({ question }) => question() ?? []).at(-1);

  return {
    guardedQuestion,
    guardLeaving(question) {
      const guard = { question };
      guards = [...guards, guard];
      return () => void (guards = guards.filter((other) => other !== guard));
    },
    async mayLeave() {
      // The answer belongs to whatever asked first.
      if (asking) return false;
      const question = guardedQuestion() ?? ownQuestion();
      if (!question) return true;
      asking = true;
      return ask(question).finally(() => (asking = false));
    },
  };
}
