import { cssColour } from '@fourship/core/view';
import type { JSX } from 'preact';
import type { Card, WeaponRow } from '../../contract/index.ts';
import { survivalArt } from '../art/depict.ts';
import { Icon } from './icon.tsx';

interface Props {
  readonly card: Card;
  readonly disabled: boolean;
  readonly first: boolean;
  readonly choose: () => void;
}

function rankOf({ kind, fromLevel, toLevel, maxLevel, row }: Card): string {
  const { element = 'none' } = row as Partial<WeaponRow>;
  const upgrade = `Level ${fromLevel} › ${toLevel}${toLevel === maxLevel ? ', max' : ''}`;
  const fresh = kind === 'weapon' && element !== 'none' ? `New ${element} weapon` : `New ${kind}`;
  if (kind === 'evolution') return 'Evolution';
  if (kind === 'supply') return 'Supply';
  return fromLevel > 0 ? upgrade : toLevel > 1 ? `New, at level ${toLevel}` : fresh;
}

/** One choice of an offer: what it is, the numbers that it changes, and what it leads to. */
export function OfferCard({ card, disabled, first, choose }: Props): JSX.Element {
  const { row, kind, fromLevel, toLevel, maxLevel, changes, leadsTo } = card;
  const pips = Array.from({ length: maxLevel > 1 && kind !== 'supply' ? maxLevel : 0 }, (_, level) => level);
  return (
    <button
      class="card offer-card"
      data-kind={kind}
      data-new={fromLevel === 0 || undefined}
      data-autofocus={first || undefined}
      style={{ '--tone': cssColour(survivalArt.colour(row)) }}
      disabled={disabled}
      onClick={choose}
    >
      <Icon row={row} />
      <span class="offer-name">{row.name}</span>
      <span class="offer-rank">{rankOf(card)}</span>
      <span class="offer-pips" aria-hidden="true">
        {pips.map((level) => (
          <i key={level} class={level < fromLevel ? 'had' : level < toLevel ? 'gained' : undefined} />
        ))}
      </span>
      <span class="offer-text">{row.description}</span>
      <span class="offer-changes">
        {changes.map(({ label, before, after }) => (
          <span key={label}>
            <span>{label}</span> {before !== undefined && `${before} › `}
            <b>{after}</b>
          </span>
        ))}
      </span>
      {leadsTo && (
        <span class="offer-path" data-owned={leadsTo.owned || undefined}>
          <Icon row={leadsTo.evolution} />
          <span>
            <b>{leadsTo.evolution.name}</b> with {leadsTo.owned && 'your '}
            {leadsTo.partner.name}
          </span>
        </span>
      )}
    </button>
  );
}
