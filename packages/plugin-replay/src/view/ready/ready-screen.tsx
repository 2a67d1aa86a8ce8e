import type { Host } from '@fourship/core/sim';
import { controls, shell, type ScreenProps } from '@fourship/core/view';
import { pilotName, t, type ReadonlySignal } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import './ready.css';
import { useCountdown } from './use-countdown.ts';

/** What is said before a run goes on from the middle. */
interface Briefing {
  readonly heading: string;
  readonly note?: string;
  /** Goes back to the title instead. */
  readonly leave: () => void;
}

/** Both are one screen to the player: what lies between Continue and flying. */
const SCREEN_ID = 'get-ready';

/** The picture stays clear, so that the crew can see what they are coming back to. Its services are all signals. */
function Ready({ host, params: { heading, note, leave }, close }: ScreenProps<Briefing>): JSX.Element {
  const { driver } = host.get(shell);
  const people = driver?.run.pilots.slots.filter(({ present, bot }) => present && !bot) ?? [];
  const isClaimed = (slot: number): boolean => driver?.isHuman(slot) === true;
  const everybodyIsHere = people.length === 1 || people.every(({ slot }) => isClaimed(slot));
  const [onResume, setOnResume] = useState(true);
  const secondsLeft = useCountdown(everybodyIsHere && onResume, close);
  const button = host.get(controls).joinButton;
  return (
    <div class="panel get-ready" data-testid="get-ready">
      <h1>{heading}</h1>
      {note !== undefined && <p class="muted">{note}</p>}
      {people.length > 1 && (
        <ul class="row">
          {people.map(({ slot }) => (
            <li key={slot} class={`p${slot + 1}`} data-testid={`claim-${slot + 1}`} data-claimed={isClaimed(slot)}>
              <bdi class="chip">{pilotName(slot, driver?.nameOf?.(slot))}</bdi>{' '}
              {isClaimed(slot) ? t('Ready') : t('Press {button}', { button })}
            </li>
          ))}
        </ul>
      )}
      {!everybodyIsHere && (
        <p class="muted get-ready-aside">{t('The autopilot flies each ship until its pilot takes it back.')}</p>
      )}
      <div class="row">
        <button class="primary" onClick={close} onFocus={() => setOnResume(true)} onBlur={() => setOnResume(false)}>
          {t('Resume')}
          {secondsLeft !== undefined && (
            <span class="get-ready-count" aria-hidden="true">
              {secondsLeft}
            </span>
          )}
        </button>
        <button onClick={leave}>{t('Back to title')}</button>
      </div>
    </div>
  );
}

function Recovering({ params: share, close }: ScreenProps<ReadonlySignal<number>>): JSX.Element {
  return (
    <div class="panel confirm" data-testid="recovering">
      <h1>{t('Finding your place')}</h1>
      <p>{t('The run is being flown again from its replay.')}</p>
      <progress aria-label={t('Finding your place')} value={share.value} />
      <button onClick={close}>{t('Cancel')}</button>
    </div>
  );
}

/** Holds the run on show while the crew take their ships, and then counts them in. */
export function getReady(host: Host, briefing: Briefing): void {
  host.get(shell).open(defineScreen(SCREEN_ID, 'menu', Ready), briefing, { staysOnTop: true, onBack: briefing.leave });
}

/** Shows how far a run has been flown again, from 0 to 1. Returns what closes it. */
export function showRecovery(host: Host, share: ReadonlySignal<number>, onClose: () => void): () => void {
  return host.get(shell).open(defineScreen(SCREEN_ID, 'menu', Recovering), share, { onClose });
}
