import {
  createRandom,
  hashText,
  type LiveValues,
  type Schema,
  type Side,
  type TunableValues,
} from '@fourship/core/sim';
import * as z from 'zod/mini';
import { NO_OVERRIDES, revisionSchema, valuesSchema, type Overrides } from './overrides.ts';

/** What a page needs of an overlay that is running. */
export interface RunningOverlay {
  readonly name: string;
  readonly values: TunableValues;
  /** The share of players who get the values, from 0 to 1. */
  readonly share: number;
}

/** A named set of values over the live ones. It runs from `from` up to `until`, which are ISO 8601 times in UTC. */
export interface Overlay extends RunningOverlay {
  readonly note: string;
  readonly from?: string;
  readonly until?: string;
}

/** Everything that one revision makes live. */
export interface Published extends Overrides {
  /** In order of name. */
  readonly overlays: readonly Overlay[];
  /** For the title screen. Empty when there is none. */
  readonly message: string;
}

/** A revision at one moment, as `GET /api/tunables` gives it. What is empty is left out. */
export interface Showing extends Overrides {
  readonly running?: readonly RunningOverlay[];
  readonly message?: string;
}

/** Where an overlay is in its life. */
export type OverlayState = 'scheduled' | 'on' | 'ended';

/** An overlay as `GET /api/overlays` gives it, with its state by the server's clock. */
export interface ListedOverlay extends Overlay {
  readonly state: OverlayState;
}

/** What is live before the first publish. */
export const NOTHING_PUBLISHED: Published = { ...NO_OVERRIDES, overlays: [], message: '' };

const running = { name: z.string(), values: valuesSchema, share: z.number() };

/** The fields of a stored overlay. */
export const overlayShape = {
  ...running,
  note: z.string(),
  from: z.optional(z.string()),
  until: z.optional(z.string()),
};

/** Checks what `GET /api/tunables` answers. */
export const showingSchema: Schema<Showing> = z.object({
  revision: revisionSchema,
  values: valuesSchema,
  running: z.optional(z.array(z.object(running))),
  message: z.optional(z.string()),
});

/** An overlay's state follows from the clock alone, so nothing has to be written when it starts or ends. */
export function stateAt({ from, until }: Pick<Overlay, 'from' | 'until'>, now: number): OverlayState {
  if (until !== undefined && Date.parse(until) <= now) return 'ended';
  return from !== undefined && now < Date.parse(from) ? 'scheduled' : 'on';
}

/** Whether it has players on both sides. */
export function isSplit({ share }: RunningOverlay): boolean {
  return share > 0 && share < 1;
}

/** Anybody may read this, so it leaves out notes, times and overlays that have yet to start. */
export function showingAt({ revision, values, overlays, message }: Published, now: number): Showing {
  const running = overlays
    .filter((overlay) => stateAt(overlay, now) === 'on')
    .map(({ name, values, share }) => ({ name, values, share }));
  return { revision, values, ...(running.length > 0 && { running }), ...(message !== '' && { message }) };
}

/**
 * A key draws one number for each overlay's name, and is on while that is below the share. So a larger share only adds
 * players. Changing this would move players between sides. With no key, only what everybody has is on.
 */
export function sideOf({ name, share }: RunningOverlay, key: string | undefined): Side {
  if (key === undefined) return share === 1 ? 'on' : 'off';
  return createRandom(hashText(key), name).next() < share ? 'on' : 'off';
}

/** The values for one player or room. */
export function valuesFor({ running, ...published }: Showing, key: string | undefined): LiveValues {
  if (!running) return published;
  const sides = Object.fromEntries(running.map((overlay) => [overlay.name, sideOf(overlay, key)]));
  const laid = running.flatMap(({ name, values }) => (sides[name] === 'on' ? Object.entries(values) : []));
  return { ...published, values: { ...published.values, ...Object.fromEntries(laid) }, sides };
}
