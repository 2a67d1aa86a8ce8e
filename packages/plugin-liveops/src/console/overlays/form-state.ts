import { checkTunables, FourshipError, messageOf, type LiveKey } from '@fourship/core/sim';
import { faultInName } from '../../shared/overlay-limits.ts';
import type { Overlay } from '../../shared/overlays.ts';
import { readTypedNumber } from '../../shared/typed-number.ts';
import { percentOf } from './describe.ts';
import { instantsOf, toWallClock } from './local-time.ts';

/** A start or an end, as typed. */
export interface TypedTime {
  /** Empty for none. */
  readonly wall: string;
  /** Which moment is meant, when the clock reads the same twice. */
  readonly instant?: string;
}

/** An overlay as it is being typed. */
export interface OverlayForm {
  /** The overlay as it was when editing began. A new one has none. */
  readonly base?: Overlay;
  readonly name: string;
  readonly note: string;
  readonly percent: string;
  readonly from: TypedTime;
  readonly until: TypedTime;
  readonly values: Readonly<Record<string, string>>;
}

const typedTime = (instant?: string): TypedTime => ({
  wall: instant === undefined ? '' : toWallClock(instant),
  instant,
});

/** Values as the form's fields hold them. */
export function asTyped(values: Overlay['values']): OverlayForm['values'] {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, `${value}`]));
}

/** The form for an overlay, or for a new one. */
export function formFor(base?: Overlay): OverlayForm {
  const { name = '', note = '', share = 1, values = {}, from, until } = base ?? {};
  const times = { from: typedTime(from), until: typedTime(until) };
  return { base, name, note, percent: `${percentOf(share)}`, ...times, values: asTyped(values) };
}

/** The ISO time that is meant. One that was not retyped stays exactly as it was. */
export function readTime({ wall, instant }: TypedTime): string | undefined {
  if (wall === '') return undefined;
  return instant !== undefined && toWallClock(instant) === wall ? instant : instantsOf(wall)[0];
}

/** One typed value, within its key's bounds. A key that this build lacks has none. */
export function readValue(keys: readonly LiveKey[], key: string, typed: string): number {
  const value = readTypedNumber(typed, key);
  const declared = keys.find((each) => each.key === key);
  if (declared) checkTunables([declared], { [key]: value });
  return value;
}

/** Every typed value, or an error that names the first bad one. */
export function readValues(keys: readonly LiveKey[], { values }: OverlayForm): Overlay['values'] {
  return Object.fromEntries(Object.entries(values).map(([key, typed]) => [key, readValue(keys, key, typed)]));
}

/** The overlay that a form describes, or an error that names the first bad field. */
export function readForm(keys: readonly LiveKey[], form: OverlayForm): Overlay {
  const name = form.name.trim();
  const badName = faultInName(name);
  if (badName) throw new FourshipError(badName);
  const percent = readTypedNumber(form.percent.replace(/%\s*$/, ''), 'The share');
  if (percent < 0 || percent > 100) throw new FourshipError(`The share must be from 0 to 100%, not ${percent}%.`);
  const share = Number((percent / 100).toPrecision(12));
  const [from, until] = [form.from, form.until].map(readTime);
  return { name, note: form.note.trim(), share, from, until, values: readValues(keys, form) };
}

/** What `read` gives, or the sentence that it throws. */
export function attempt<T>(read: () => T): { readonly value?: T; readonly fault?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { fault: messageOf(error) };
  }
}
