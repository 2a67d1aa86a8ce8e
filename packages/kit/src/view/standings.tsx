import type { Host } from '@fourship/core/sim';
import { render, type VNode } from 'preact';
import { formatNumber } from '../sim/messages.ts';
import { hudRegions } from './hud-regions.ts';

/** How rivals stand, in the player's language. */
export interface Standings {
  readonly title: string;
  /** They are shown by slot, so that a row stays where it is. */
  readonly rows: readonly { readonly slot: number; readonly name: string; readonly value: number }[];
  /** The value that fills a row's bar. */
  readonly target: number;
  /** A few short lines under the rows. */
  readonly notes?: readonly string[];
}

function Board({ title, rows, target, notes = [] }: Standings): VNode {
  return (
    <section class="standings" data-testid="standings">
      <h2>{title}</h2>
      {rows
        .toSorted((a, b) => a.slot - b.slot)
        .map(({ slot, name, value }) => (
          <p
            key={slot}
            class={`standing p${slot + 1}`}
            style={{ '--share': `${Math.min(100, (100 * value) / target)}%` }}
          >
            <bdi>{name}</bdi> <b data-testid={`standing-${slot + 1}`}>{formatNumber(value)}</b>
          </p>
        ))}
      <p class="muted">{notes.join(' ')}</p>
    </section>
  );
}

/**
 * A scoreboard for a HUD widget: beside the picture on a wide screen, and above it on an upright one. Call what it
 * returns on every frame, since it touches the page only when something has changed.
 */
export function createStandings(host: Host, root: HTMLElement): (standings: Standings) => void {
  const place = host.get(hudRegions).place(root, 'top-left');
  let shown = '';
  return (standings) => {
    const json = JSON.stringify(standings);
    if (json !== shown) render(<Board {...standings} />, place);
    shown = json;
  };
}
