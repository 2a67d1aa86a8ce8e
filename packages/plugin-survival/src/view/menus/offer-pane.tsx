import { TICKS_PER_SECOND, type Driver, type Host, type Run } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { formatNumber, pilotName, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { banishCommand, pickCommand, rerollCommand, type Offer } from '../../contract/index.ts';
import { Icon } from './icon.tsx';
import { OfferCard } from './offer-card.tsx';

interface Props {
  readonly host: Host;
  readonly run: Run;
  readonly driver: Driver;
  readonly offer: Offer;
  /** Other pilots' offers are beside it. */
  readonly shared: boolean;
}

/** The whole seconds of game time until the first card is picked for the pilot. */
function Countdown({ run, deadline }: { readonly run: Run; readonly deadline: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((deadline - run.time) / TICKS_PER_SECOND));
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft()), 100);
    return () => clearInterval(timer);
  }, []);
  return (
    <span
      class="offer-countdown"
      role="timer"
      aria-label={t('{seconds, plural, one {# second} other {# seconds}} to choose', { seconds })}
    >
      {t('{seconds} s', { seconds })}
    </span>
  );
}

/** Three cards for one pilot, with reroll and banish. The run answers, and that is what closes it. */
export function OfferPane({ host, run, driver, offer, shared }: Props): JSX.Element {
  const { slot, serial, level, reward, ranks, cards, rerolls, banishes, deadline } = offer;
  const [banishing, setBanishing] = useState(false);
  const cardRow = useRef<HTMLDivElement>(null);
  const crewed = run.pilots.present.length > 1;
  const heading =
    crewed && !shared
      ? t('PLAYER {number}: LEVEL {level}', { number: slot + 1, level })
      : t('LEVEL {level}', { level });
  const pads = host.get(controls);
  const confirmKey = pads.deviceOf(slot) !== 'touch' && <kbd>{pads.hint('confirm', slot)}</kbd>;
  const canBanish = banishes > 0 && cards.some(({ kind }) => kind !== 'supply');
  useEffect(() => {
    if (banishing) cardRow.current?.querySelector<HTMLElement>('button:enabled')?.focus();
  }, [banishing]);

  return (
    <section class="offer" data-pane={slot} data-testid={`offer-${slot + 1}`} data-banishing={banishing || undefined}>
      <header>
        {crewed && <bdi class="chip">{pilotName(slot, driver.nameOf?.(slot))}</bdi>}
        <h1>{reward ? t('Reward: {kind}', { kind: t(reward) }) : heading}</h1>
        {ranks > 1 && <span class="offer-ranks">×{formatNumber(ranks)}</span>}
        {deadline !== undefined && <Countdown run={run} deadline={deadline} />}
        {shared && confirmKey && <span class="offer-key">{confirmKey}</span>}
      </header>
      <div class="offer-cards" ref={cardRow}>
        {cards.map((card, index) => (
          <OfferCard
            key={index}
            host={host}
            card={card}
            slot={slot}
            first={index === 0}
            disabled={banishing && card.kind === 'supply'}
            choose={() =>
              driver.send?.((banishing ? banishCommand : pickCommand).create({ card: index, serial }, slot))
            }
          />
        ))}
      </div>
      <footer>
        <p class="offer-hint" role="status">
          {confirmKey}{' '}
          {banishing
            ? t('Banish a card for this run')
            : ranks > 1
              ? t('Take a card, worth up to {ranks, plural, one {# level} other {# levels}}', { ranks })
              : t('Take a card')}
        </p>
        <button disabled={rerolls === 0} onClick={() => driver.send?.(rerollCommand.create({ serial }, slot))}>
          <Icon host={host} row={{ id: 'reroll' }} plain /> <span>{t('Reroll')}</span> {formatNumber(rerolls)}
        </button>
        <button disabled={!canBanish} aria-pressed={banishing} onClick={() => setBanishing(!banishing)}>
          <Icon host={host} row={{ id: 'banish' }} plain /> <span>{t('Banish')}</span> {formatNumber(banishes)}
        </button>
      </footer>
    </section>
  );
}
