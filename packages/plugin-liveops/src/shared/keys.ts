import { findValueProblems, type LiveKey, type TunableProblem } from '@fourship/core/sim';
import { formatList } from '@fourship/kit/sim';
import { distance } from 'fastest-levenshtein';

const MOST_SUGGESTED = 4;
/** Only these are spelled out, and a request may hold thousands of bad keys. */
const PROBLEMS_SPELLED_OUT = 10;

const bare = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');
const lastPart = (key: string): string => key.slice(key.lastIndexOf('.') + 1);
const keysIn = (tunables: readonly LiveKey[]): string[] => tunables.map(({ key }) => key);

/** The tunables that a name spells: by their key in any case, or else by its last part or their label. */
function namedBy(tunables: readonly LiveKey[], typed: string): string[] {
  const wanted = bare(typed);
  const matches = [
    tunables.filter(({ key }) => key === typed),
    tunables.filter(({ key }) => bare(key) === wanted),
    tunables.filter(
      ({ key, label, cell }) => wanted !== '' && !cell && [bare(lastPart(key)), bare(label)].includes(wanted),
    ),
  ];
  return keysIn(matches.find((found) => found.length > 0) ?? []);
}

/** Whether a name is meant as a tunable's key, rightly or not. */
export function looksLikeKey(tunables: readonly LiveKey[], typed: string): boolean {
  return /^[A-Za-z][\w-]*(\.[\w-]+)+$|^[A-Z]+(_[A-Z]+)+$/.test(typed) || namedBy(tunables, typed).length > 0;
}

/** The one tunable that a person can only have meant. */
export function meantKey(tunables: readonly LiveKey[], typed: string): string | undefined {
  const named = namedBy(tunables, typed);
  return named.length === 1 ? named[0] : undefined;
}

/** The keys that a mistyped one may stand for. */
function similarKeys(tunables: readonly LiveKey[], typed: string): string[] {
  const isNear = (one: string, other: string): boolean =>
    Math.abs(one.length - other.length) <= 2 && distance(bare(one), bare(other)) <= Math.min(2, other.length / 4);
  const whole = keysIn(tunables).filter((key) => isNear(typed, key));
  // Hundreds of content keys end alike, so the nearest come first.
  const byEnd = keysIn(tunables)
    .filter((key) => isNear(lastPart(typed), lastPart(key)))
    .sort((one, other) => distance(typed, one) - distance(typed, other));
  return ([namedBy(tunables, typed), whole].find((keys) => keys.length > 0) ?? byEnd).slice(0, MOST_SUGGESTED);
}

/** One problem for each unknown key and each value out of bounds. The first few suggest the right key. */
export function findProblems(
  tunables: readonly LiveKey[],
  values: Readonly<Record<string, unknown>>,
): TunableProblem[] {
  return withSuggestions(tunables, findValueProblems(tunables, values));
}

/** The same problems, the first few with the key that may have been meant. */
export function withSuggestions(tunables: readonly LiveKey[], problems: readonly TunableProblem[]): TunableProblem[] {
  return problems.map(({ key, message }, index) => {
    const similar = index < PROBLEMS_SPELLED_OUT ? similarKeys(tunables, key) : [];
    if (similar.length === 0 || similar.includes(key)) return { key, message };
    return { key, message: `${message} Did you mean ${formatList(similar, 'disjunction')}?` };
  });
}

/** Why values were refused, short enough to read however many there are. */
export function describeProblems(problems: readonly TunableProblem[]): string {
  const sentences = problems.slice(0, PROBLEMS_SPELLED_OUT).map(({ message }) => message);
  const more = problems.length - sentences.length;
  return [...sentences, ...(more > 0 ? [`In all, ${problems.length} values are refused.`] : [])].join(' ');
}
