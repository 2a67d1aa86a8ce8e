import type { Host } from '@fourship/core/sim';
import { cssColour } from '@fourship/core/view';
import { formatList, msg, pilotName, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { art, type Card, type Element, type Rarity, type Role, type WeaponRow } from '../../contract/index.ts';
import { Icon } from './icon.tsx';
import './offer-card.css';

interface Props {
  readonly host: Host;
  readonly card: Card;
  /** Whose offer it is in. */
  readonly slot: number;
  readonly disabled: boolean;
  readonly first: boolean;
  readonly choose: () => void;
}

const NEW_WEAPON: Readonly<Record<Element, string>> = {
  none: msg('New weapon'),
  fire: msg('New fire weapon'),
  frost: msg('New frost weapon'),
  shock: msg('New shock weapon'),
  void: msg('New void weapon'),
};

const RARITY_NAMES: Readonly<Record<Rarity, string>> = {
  common: msg('Common'),
  rare: msg('Rare'),
  epic: msg('Epic'),
  legendary: msg('Legendary'),
};

const ROLE_NAMES: Readonly<Record<Role, string>> = {
  damage: msg('Attack'),
  defence: msg('Defence'),
  control: msg('Control'),
  support: msg('Support'),
  mobility: msg('Mobility'),
  growth: msg('Growth'),
};

function rankOf({ family, kind, fromLevel: from, toLevel: to, maxLevel, row }: Card): string {
  if (family) return t(family);
  if (kind === 'evolution') return t('Evolution');
  if (kind === 'supply') return t('Supply');
  if (from > 0 && to === maxLevel) return t('Level {from} › {to}, max', { from, to });
  if (from > 0) return t('Level {from} › {to}', { from, to });
  if (to > 1) return t('New, at level {to}', { to });
  return kind === 'passive' ? t('New passive') : t(NEW_WEAPON[(row as Partial<WeaponRow>).element ?? 'none']);
}

function pathOf({ evolution, partner, owned }: NonNullable<Card['leadsTo']>): string {
  const names = { evolution: t(evolution.name), partner: t(partner.name) };
  return owned ? t('{evolution} with your {partner}', names) : t('{evolution} with {partner}', names);
}

/** One choice of an offer: what it is, the numbers that it changes, and what it leads to. */
export function OfferCard({ host, card, slot, disabled, first, choose }: Props): JSX.Element {
  const { row, kind, fromLevel, toLevel, maxLevel, changes, leadsTo, worksWith = [] } = card;
  const rarity = kind === 'evolution' ? 'legendary' : (row.rarity ?? 'common');
  const partners = worksWith.map((partner) =>
    partner.slot === slot
      ? t(partner.row.name)
      : t('{pilot}’s {name}', { pilot: pilotName(partner.slot), name: t(partner.row.name) }),
  );
  const pips = Array.from({ length: maxLevel > 1 && kind !== 'supply' ? maxLevel : 0 }, (_, level) => level);
  return (
    <button
      class="card offer-card"
      data-kind={kind}
      data-rarity={rarity}
      data-new={fromLevel === 0 || undefined}
      data-autofocus={first || undefined}
      style={{ '--tone': cssColour(host.get(art).colour(row)) }}
      disabled={disabled}
      onClick={choose}
    >
      <Icon host={host} row={row} />
      <span class="offer-name">{t(row.name)}</span>
      <span class="offer-rank">{rankOf(card)}</span>
      <span class="offer-pips" aria-hidden="true">
        {pips.map((level) => (
          <i key={level} class={level < fromLevel ? 'had' : level < toLevel ? 'gained' : undefined} />
        ))}
      </span>
      <span class="offer-text">{t(row.description)}</span>
      <span class="offer-changes">
        {changes.map(({ label, before, after }) => (
          <span key={label}>
            <span>{label}</span> {before !== undefined && `${before} › `}
            <b>{after}</b>
          </span>
        ))}
      </span>
      <span class="offer-tags">
        {kind !== 'supply' && <span class="offer-rarity">{t(RARITY_NAMES[rarity])}</span>}
        {row.roles?.map((role) => (
          <span key={role} class="offer-role">
            {t(ROLE_NAMES[role])}
          </span>
        ))}
        {partners.length > 0 && (
          <span class="offer-partners">{t('Works with {names}', { names: formatList(partners) })}</span>
        )}
      </span>
      {leadsTo && (
        <span class="offer-path" data-owned={leadsTo.owned || undefined}>
          <Icon host={host} row={leadsTo.evolution} />
          <span>{pathOf(leadsTo)}</span>
        </span>
      )}
    </button>
  );
}
