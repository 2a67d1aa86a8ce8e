import type { Driver, Run } from '@fourship/core/sim';
import type { ScreenProps } from '@fourship/core/view';
import { pilotName, t, type ReadonlySignal } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Offer } from '../../contract/index.ts';
import './level-up.css';
import { OfferPane } from './offer-pane.tsx';
import './shared-offers.css';

/** What the level-up prompt is opened with. */
export interface LevelUpParams {
  readonly run: Run;
  readonly driver: Driver;
  readonly offers: ReadonlySignal<readonly Offer[]>;
}

/** Every open offer at this screen, side by side. A pilot who has picked keeps their place, so nobody's cards move. */
export function LevelUp({ host, params: { run, driver, offers } }: ScreenProps<LevelUpParams>): JSX.Element {
  const seated = useRef(new Set<number>()).current;
  for (const { slot } of offers.value) seated.add(slot);
  const shared = seated.size > 1;
  const compact = offers.value.some(({ deadline }) => deadline !== undefined);

  return (
    <div
      class="offer-band"
      data-compact={compact || undefined}
      data-in-flight={compact || undefined}
      data-shared={shared || undefined}
    >
      <div class="offers" data-testid="level-up" style={{ '--seats': seated.size }}>
        {[...seated].sort().map((slot) => {
          const offer = offers.value.find((one) => one.slot === slot);
          return (
            <div key={slot} class={`offer-seat p${slot + 1}`}>
              {offer ? (
                // New cards are a new pane, so each deal gets the guard against mashing.
                <OfferPane key={offer.serial} host={host} run={run} driver={driver} offer={offer} shared={shared} />
              ) : (
                <p class="offer-taken">
                  <bdi class="chip">{pilotName(slot, driver.nameOf?.(slot))}</bdi> {t('Ready')}
                </p>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
