import type { ScreenProps } from '@fourship/core/view';
import { t, type ReadonlySignal } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { JSX } from 'preact';
import type { Accounts } from '../../sim/match/accounts.ts';
import { tunedFor, type Match, type Turn } from '../../sim/match/match.ts';
import { rounds } from '../../sim/systems/keep-time.ts';
import { AccountsList } from './accounts-list.tsx';
import { NAME, Named, roundName, seatClass, SeatName } from './parts.tsx';

interface Interlude {
  readonly match: Match;
  readonly turn: Turn;
}

interface Answered extends Interlude {
  readonly done: (answer: undefined) => void;
}

function Handoff({ params: { match, turn, done } }: ScreenProps<Answered>): JSX.Element {
  return (
    <div class={`hotseat-interlude ${seatClass(turn.seat)}`} data-testid="handoff">
      <p class="hotseat-kicker">{roundName(match, turn.round)}</p>
      <h1>
        <Named text={t('Pass to {name}', { name: NAME })} match={match} seat={turn.seat} />
      </h1>
      <p class="muted">{t('Everybody else, look away.')}</p>
      <button class="primary" onClick={() => done(undefined)}>
        {t('Ready')}
      </button>
    </div>
  );
}

function Countdown({
  params: { match, turn, count },
}: ScreenProps<Interlude & { count: ReadonlySignal<number> }>): JSX.Element {
  return (
    <div class={`hotseat-interlude ${seatClass(turn.seat)}`} data-testid="countdown">
      <p class="hotseat-kicker">{roundName(match, turn.round)}</p>
      <h1>
        <SeatName match={match} seat={turn.seat} />
      </h1>
      <p class="hotseat-count" role="timer">
        {count.value}
      </p>
    </div>
  );
}

function AiFlying({
  params: { match, turn, progress },
}: ScreenProps<Interlude & { progress: ReadonlySignal<number> }>): JSX.Element {
  return (
    <div class={`hotseat-interlude panel ${seatClass(turn.seat)}`} data-testid="ai-turn">
      <p class="hotseat-kicker">{roundName(match, turn.round)}</p>
      <h1>
        <Named text={t('{name} is flying', { name: NAME })} match={match} seat={turn.seat} />
      </h1>
      <progress value={progress.value} aria-label={t('The sortie so far')} />
    </div>
  );
}

function Debrief({
  params: { match, turn, accounts, done },
}: ScreenProps<Answered & { accounts: Accounts }>): JSX.Element {
  return (
    <div class={`hotseat-interlude panel ${seatClass(turn.seat)}`} data-testid="debrief">
      <h1>{t('Time!')}</h1>
      <AccountsList accounts={accounts} final={turn.round === tunedFor(match)(rounds)} />
      <p class="muted">{t('A cache that a rival reached sooner will be theirs.')}</p>
      <button onClick={() => done(undefined)}>{t('Continue')}</button>
    </div>
  );
}

function Settlement({ params: { turn, accounts, done } }: ScreenProps<Answered & { accounts: Accounts }>): JSX.Element {
  return (
    <div class={`hotseat-interlude panel ${seatClass(turn.seat)}`} data-testid="settlement">
      <h1>{t('How round {round} was settled', { round: turn.round - 1 })}</h1>
      <AccountsList accounts={accounts} final={false} />
      <button onClick={() => done(undefined)}>{t('Continue')}</button>
    </div>
  );
}

/** "Pass to NAME". */
export const handoffCover = defineScreen('hotseat.handoff', 'cover', Handoff);

/** The countdown after a hand-off. */
export const countdownCover = defineScreen('hotseat.countdown', 'cover', Countdown);

/** The countdown for the only human, who may look at their sortie meanwhile. */
export const countdownOverlay = defineScreen('hotseat.countdown-overlay', 'prompt', Countdown);

/** An AI's turn, over the picture of the person who still holds the device. */
export const aiOverlay = defineScreen('hotseat.ai-overlay', 'prompt', AiFlying);

/** An AI's turn when everybody may be looking, as after the scoreboard. */
export const aiCover = defineScreen('hotseat.ai', 'cover', AiFlying);

/** What a person's sortie came to. */
export const debriefOverlay = defineScreen('hotseat.debrief', 'prompt', Debrief);

/** What the seat's last sortie came to, once rivals' sorties were counted. */
export const settlementCover = defineScreen('hotseat.settlement', 'cover', Settlement);
