import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import type { VNode } from 'preact';
import { gameCrew } from '../input/crew.ts';
import { describeSeat } from './device-names.ts';
import { useChanges } from './use-changes.ts';

/** The four places on the couch, and how to take one. */
export function CrewStrip({ host }: { host: Host }): VNode {
  const input = host.get(controls);
  useChanges((listener) => input.onChange(listener));
  const inHand = input.deviceOf() === 'touch' ? 'touch' : 'keyboard';
  return (
    <ul class="crew-strip" aria-label="Crew" data-testid="crew">
      {host.get(gameCrew).seats.map((seat, slot) => (
        <li key={slot} class={`p${slot + 1} ${seat ? 'taken' : ''}`}>
          <strong>P{slot + 1}</strong>{' '}
          {seat ? (
            describeSeat(seat, inHand)
          ) : (
            <span>
              <kbd class="pad">{input.joinButton}</kbd> to join
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
