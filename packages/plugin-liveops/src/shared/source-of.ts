import type { LiveValues, TunableSource } from '@fourship/core/sim';
import { onChange, type ReadonlySignal } from '@fourship/kit/sim';
import { valuesFor, type Showing } from './overlays.ts';

/** More than a process has rooms. The keys of those that have closed go when this many have been seen. */
const KEPT_KEYS = 2000;

/**
 * What is live, as the rest of a game or a server follows it. `ownKey` serves those who name no side key. Rooms ask at
 * every tick, so an answer is kept until something changes.
 */
export function sourceOf(showing: ReadonlySignal<Showing>, ownKey?: () => string | undefined): TunableSource {
  const answers = new Map<string | undefined, LiveValues>();
  let answered: Showing | undefined;
  return {
    current(sideKey = ownKey?.()) {
      if (answered !== showing.value || answers.size > KEPT_KEYS) answers.clear();
      answered = showing.value;
      const key = answered.running && sideKey;
      const answer = answers.get(key) ?? valuesFor(answered, key);
      answers.set(key, answer);
      return answer;
    },
    onChange: (listener) => onChange(showing, () => listener()),
  };
}
