import type { Host } from '@fourship/core/sim';
import { cssColour } from '@fourship/core/view';
import type { Profile } from '@fourship/plugin-hangar/contract';
import { art } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import type { GoalRow, PaintRow } from '../../contract/index.ts';
import type { Content, Thing } from '../../shared/content.ts';
import { describeProgress } from '../../shared/words.ts';
import './parts.css';

/** What each page of the career is given. */
export interface PageProps {
  readonly host: Host;
  readonly content: Content;
  readonly profile: Profile;
  /** Shows a line in the footer. */
  readonly say: (news: string) => void;
}

/** A ringed planet, for a sector. */
const PLACE = 'M6 12a6 6 0 1 0 12 0a6 6 0 1 0 -12 0M6.3 13.8C0 19 6 19.5 13.3 14.6S24 5 17.7 10.2';
/** Two circles that meet, for a reaction. */
const MEETING = 'M2 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0M9 12a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0 -13 0';

/** One of the game's own symbols, such as `coin` or `lock`. */
export function Sign({ host, id }: { readonly host: Host; readonly id: string }): JSX.Element {
  return (
    <svg
      class="career-picture"
      viewBox="0 0 24 24"
      aria-hidden="true"
      style={{ color: cssColour(host.get(art).colour({ id })) }}
    >
      <path d={host.get(art).icon({ id })} />
    </svg>
  );
}

/** A hull in a paint, laid on as it is in flight. */
export function PaintedHull({ outline, paint }: { readonly outline: string; readonly paint?: PaintRow }): JSX.Element {
  return (
    <svg class="career-picture career-hull" viewBox="-13 -13 26 26" aria-hidden="true" style={{ color: paint?.coat }}>
      <path d={outline} transform="rotate(-90)" />
      {paint && (
        <path class="career-inlay" d={outline} transform="rotate(-90) scale(0.58)" style={{ color: paint.trim }} />
      )}
    </svg>
  );
}

/** The picture of anything that can be unlocked or met. */
export function Picture({ host, thing: { kind, row } }: { readonly host: Host; readonly thing: Thing }): JSX.Element {
  const pictures = host.get(art);
  if (kind === 'paint') return <PaintedHull outline={pictures.outline({ id: 'kestrel' })} paint={row as PaintRow} />;
  if (kind === 'hull') return <PaintedHull outline={pictures.outline(row)} />;
  const sign = kind === 'sector' ? PLACE : kind === 'reaction' ? MEETING : undefined;
  return (
    <svg
      class="career-picture"
      viewBox="0 0 24 24"
      aria-hidden="true"
      style={{ color: sign ? undefined : cssColour(pictures.colour(row)) }}
    >
      <path d={sign ?? pictures.icon(row)} />
    </svg>
  );
}

/** The picture of the first thing that a goal gives. */
export function RewardPicture({
  host,
  content,
  goal,
}: Pick<PageProps, 'host' | 'content'> & { readonly goal: GoalRow }): JSX.Element {
  const thing = content.things.get(goal.unlocks?.at(0) ?? '');
  return thing ? <Picture host={host} thing={thing} /> : <Sign host={host} id="coin" />;
}

/** A bar, with its numbers. */
export function Progress({ goal, value }: { readonly goal: GoalRow; readonly value: number }): JSX.Element {
  return (
    <span class="career-progress">
      <i aria-hidden="true" style={{ '--share': value / goal.target }} />
      <span>{describeProgress(goal, value)}</span>
    </span>
  );
}
