import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { gameCrew } from '../input/crew.ts';
import { describeSeat } from './describe-seat.ts';

/** The four places on the couch, and how to take one. */
export function CrewStrip({ host }: { host: Host }): VNode {
  return (
    <ul class="crew-strip" aria-label={t('Crew')} data-testid="crew">
      {host.get(gameCrew).seats.map((seat, slot) => (
        <li key={slot} class={`p${slot + 1} ${seat ? 'taken' : ''}`}>
          <strong>{pilotName(slot)}</strong>{' '}
          {seat ? (
            describeSeat(host, slot)
          ) : (
            <span>
              <kbd class="pad">{host.get(controls).joinButton}</kbd> {t('to join')}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
