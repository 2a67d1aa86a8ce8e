import type { ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import type { Match, Turn } from '../../sim/match/match.ts';
import { useGauge, type Gauge } from '../gauge.ts';
import { defineScreen, roundName, seatClass, SeatName } from './parts.tsx';

interface Interlude {
  readonly match: Match;
  readonly turn: Turn;
}

function Handoff({
  params: { match, turn, done },
}: ScreenProps<Interlude & { done: (answer: undefined) => void }>): JSX.Element {
  return (
    <div class={`hotseat-interlude ${seatClass(turn.seat)}`} data-testid="handoff">
      <p class="hotseat-kicker">{roundName(match, turn.round)}</p>
      <h1>
        Pass to <SeatName match={match} seat={turn.seat} />
      </h1>
      <p class="muted">Everybody else, look away.</p>
      <button class="primary" onClick={() => done(undefined)}>
        Ready
      </button>
    </div>
  );
}

function Countdown({ params: { match, turn, count } }: ScreenProps<Interlude & { count: Gauge }>): JSX.Element {
  return (
    <div class={`hotseat-interlude ${seatClass(turn.seat)}`} data-testid="countdown">
      <p class="hotseat-kicker">{roundName(match, turn.round)}</p>
      <h1>
        <SeatName match={match} seat={turn.seat} />
      </h1>
      <p class="hotseat-count" role="timer">
        {useGauge(count)}
      </p>
    </div>
  );
}

function AiFlying({ params: { match, turn, progress } }: ScreenProps<Interlude & { progress: Gauge }>): JSX.Element {
  return (
    <div class={`hotseat-interlude panel ${seatClass(turn.seat)}`} data-testid="ai-turn">
      <p class="hotseat-kicker">{roundName(match, turn.round)}</p>
      <h1>
        <SeatName match={match} seat={turn.seat} /> is flying
      </h1>
      <progress value={useGauge(progress)} aria-label="The sortie so far" />
    </div>
  );
}

function Debrief({ params }: ScreenProps<Interlude & { banked: number; cargo: number; final: boolean }>): JSX.Element {
  const { turn, banked, cargo, final } = params;
  return (
    <div class={`hotseat-interlude panel ${seatClass(turn.seat)}`} data-testid="debrief">
      <h1>Time!</h1>
      <p class="hotseat-haul">
        {banked} banked{cargo > 0 && `, ${cargo} ${final ? 'never delivered' : 'still aboard'}`}
      </p>
      <p class="muted">A cache that a rival reached sooner will be theirs.</p>
    </div>
  );
}

/** "Pass to NAME". */
export const handoffCover = defineScreen('handoff', 'cover', Handoff);

/** The countdown after a hand-off. */
export const countdownCover = defineScreen('countdown', 'cover', Countdown);

/** The countdown for the only human, who may look at their sortie meanwhile. */
export const countdownOverlay = defineScreen('countdown-overlay', 'prompt', Countdown);

/** An AI's turn, over the picture of the person who still holds the device. */
export const aiOverlay = defineScreen('ai-overlay', 'prompt', AiFlying);

/** An AI's turn when everybody may be looking, as after the scoreboard. */
export const aiCover = defineScreen('ai', 'cover', AiFlying);

/** What a person's sortie came to. */
export const debriefOverlay = defineScreen('debrief', 'prompt', Debrief);
