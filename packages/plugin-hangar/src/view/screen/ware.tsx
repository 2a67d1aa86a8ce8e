import type { Host } from '@fourship/core/sim';
import { formatNumber, t } from '@fourship/kit/sim';
import { art } from '@fourship/plugin-survival/contract';
import type { ComponentChildren, JSX } from 'preact';
import type { Profile } from '../../contract/index.ts';

/** What each page of the hangar is given. */
export interface PageProps {
  readonly host: Host;
  readonly profile: Profile;
  /** Saves a change, then shows `success`, or why it was refused. */
  readonly change: (edit: (profile: Profile) => Profile, success: string, onSaved?: () => void) => void;
  readonly say: (news: string) => void;
}

/** A stroked icon in a box of 24. */
export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** An amount of credits, with the coin. */
export function Credits({ host, amount }: { readonly host: Host; readonly amount: number }): JSX.Element {
  return (
    <span class="credits">
      <Icon path={host.get(art).icon({ id: 'coin' })} />
      {formatNumber(amount)}
      <span class="visually-hidden"> {t('{amount, plural, one {credit} other {credits}}', { amount })}</span>
    </span>
  );
}

interface WareProps {
  readonly page: PageProps;
  readonly name: string;
  readonly picture: JSX.Element;
  readonly colour?: string;
  /** Its price, or what to say now that it is owned. */
  readonly state: number | string;
  readonly chosen?: boolean;
  /** Why it cannot be had yet, at any price. */
  readonly lock?: string;
  readonly onPick: () => void;
  readonly children: ComponentChildren;
}

/** One card in the shop. One that is too dear can still be pressed, to be told how much is missing. */
export function Ware({ page, name, picture, colour, state, chosen, lock, onPick, children }: WareProps): JSX.Element {
  const forSale = typeof state === 'number';
  const standing = forSale ? (state > page.profile.credits ? 'dear' : 'affordable') : 'owned';
  const status = forSale ? <Credits host={page.host} amount={state} /> : state;
  return (
    <button
      class="ware"
      data-standing={lock ? 'withheld' : standing}
      aria-pressed={chosen}
      style={{ '--tint': lock ? undefined : colour }}
      onClick={lock ? () => page.say(lock) : onPick}
    >
      <span class="ware-picture">{picture}</span>
      <span class="ware-name">{t(name)}</span>
      <span class="ware-state">{lock ? t('Locked') : status}</span>
      <span class="ware-text">
        {children}
        {lock && <span class="ware-lock">{lock}</span>}
      </span>
    </button>
  );
}
