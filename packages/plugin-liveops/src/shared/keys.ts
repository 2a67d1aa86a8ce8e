import { findValueProblems, type LiveKey, type TunableProblem } from '@fourship/core/sim';
import { formatList } from '@fourship/kit/sim';
import { distance } from 'fastest-levenshtein';

const MOST_SUGGESTED = 4;
/** Only these are spelled out, and a request may hold thousands of bad keys. */
const PROBLEMS_SPELLED_OUT = 10;

const bare = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]/g, '');
const lastPart = (key: string): string => key.slice(key.lastIndexOf('.') + 1);
const keysIn = (tunables: readonly { readonly key: string }[]): string[] => tunables.map(({ key }) => key);

interface Spelling {
  readonly bare: string;
  readonly length: number;
}

/** A key as it is compared: whole, by its last part, and by the names that stand for it. */
interface Spellings {
  readonly key: string;
  readonly whole: Spelling;
  readonly end: Spelling;
  readonly names: readonly string[];
}

const spellingOf = (text: string): Spelling => ({ bare: bare(text), length: text.length });
const spelled = new WeakMap<readonly LiveKey[], readonly Spellings[]>();

function spellingsOf(tunables: readonly LiveKey[]): readonly Spellings[] {
  const spellings =
    spelled.get(tunables) ??
    tunables.map(({ key, label, cell }) => {
      const end = spellingOf(lastPart(key));
      return { key, whole: spellingOf(key), end, names: cell ? [] : [end.bare, bare(label)] };
    });
  spelled.set(tunables, spellings);
  return spellings;
}

/** The tunables that a name spells: by their key in any case, or else by its last part or their label. */
function namedBy(tunables: readonly LiveKey[], typed: string): string[] {
  const [wanted, spellings] = [bare(typed), spellingsOf(tunables)];
  const matches = [
    spellings.filter(({ key }) => key === typed),
    spellings.filter(({ whole }) => whole.bare === wanted),
    spellings.filter(({ names }) => wanted !== '' && names.includes(wanted)),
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
  const isNear = (one: Spelling, other: Spelling): boolean =>
    Math.abs(one.length - other.length) <= 2 && distance(one.bare, other.bare) <= Math.min(2, other.length / 4);
  const named = namedBy(tunables, typed);
  if (named.length > 0) return named.slice(0, MOST_SUGGESTED);
  const [wanted, wantedEnd] = [spellingOf(typed), spellingOf(lastPart(typed))];
  const whole = spellingsOf(tunables).filter((each) => isNear(wanted, each.whole));
  if (whole.length > 0) return keysIn(whole).slice(0, MOST_SUGGESTED);
  // Hundreds of content keys end alike, so the nearest come first.
  const byEnd = spellingsOf(tunables)
    .filter(({ end }) => isNear(wantedEnd, end))
    .map(({ key }) => ({ key, edits: distance(typed, key) }))
    .sort((one, other) => one.edits - other.edits);
  return keysIn(byEnd).slice(0, MOST_SUGGESTED);
}

/** One problem for each unknown key and each value out of bounds. The first few suggest the right key. */
export function findProblems(
  tunables: readonly LiveKey[],
  values: Readonly<Record<string, unknown>>,
): TunableProblem[] {
  return findValueProblems(tunables, values).map((problem, index) => withSuggestion(tunables, problem, index));
}

/** A problem with the key that may have been meant, if its `index` is among the first few. */
export function withSuggestion(
  tunables: readonly LiveKey[],
  { key, message }: TunableProblem,
  index: number,
): TunableProblem {
  const similar = index < PROBLEMS_SPELLED_OUT ? similarKeys(tunables, key) : [];
  if (similar.length === 0 || similar.includes(key)) return { key, message };
  return { key, message: `${message} Did you mean ${formatList(similar, 'disjunction')}?` };
}

/** Why values were refused, short enough to read however many there are. */
export function describeProblems(problems: readonly TunableProblem[]): string {
  const sentences = problems.slice(0, PROBLEMS_SPELLED_OUT).map(({ message }) => message);
  const more = problems.length - sentences.length;
  return [...sentences, ...(more > 0 ? [`In all, ${problems.length} values are refused.`] : [])].join(' ');
}
