import { MAX_NAME_LENGTH, tunableSource, withOverrides } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { defineScreen, randomSeed } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS } from '../../sim/briefing.ts';
import { quickTunables } from '../../sim/match/match.ts';
import { findSeatProblem, freeCallsign, MIN_SEATS, type Seat } from '../../sim/match/seats.ts';
import { rounds, sortieSeconds } from '../../sim/systems/keep-time.ts';
import { startMatch } from '../match/start.ts';
import { seatClass } from './parts.tsx';
import { SavedMatches } from './saved-matches.tsx';
import './setup.css';

/** A seat on the form. A name that nobody has typed follows its kind. */
interface Draft extends Seat {
  readonly typed?: boolean;
}

function draft(seats: readonly Draft[], seat: number, human: boolean): Draft {
  const taken = seats.filter((_, other) => other !== seat).map(({ name }) => name);
  const plain = [seat, 0, 1, 2, 3].map((slot) => pilotName(slot)).find((name) => !taken.includes(name));
  return { human, name: human && plain !== undefined ? plain : freeCallsign(randomSeed(), taken) };
}

function Setup({ host, params: { autopilot }, close }: ScreenProps<{ autopilot: boolean }>): JSX.Element {
  const [seats, setSeats] = useState<readonly Draft[]>(() => [draft([], 0, true), draft([], 1, true)]);
  const problem = findSeatProblem(seats);
  const change = (seat: number, next: Draft): void =>
    setSeats(seats.map((old, index) => (index === seat ? next : old)));
  const flip = (seat: number): void => {
    const old = seats[seat];
    change(seat, old.typed ? { ...old, human: !old.human } : draft(seats, seat, !old.human));
  };

  const startButton = (label: string, quick: boolean): JSX.Element => {
    const values = quick
      ? quickTunables(seats)
      : withOverrides([rounds, sortieSeconds], host.get(tunableSource).current().values);
    const start = (): void =>
      startMatch(
        host,
        { seed: randomSeed(), quick, seats: seats.map(({ name, human }) => ({ name: name.trim(), human })) },
        autopilot,
      );
    return (
      <button class="primary" data-autofocus={quick ? undefined : ''} disabled={problem !== undefined} onClick={start}>
        {label}
        <small>
          {t('{rounds} × {seconds, number} s a seat', {
            rounds: values[rounds.key],
            seconds: values[sortieSeconds.key],
          })}
        </small>
      </button>
    );
  };

  return (
    <div class="panel hotseat-setup">
      <h1>{t('Hotseat')}</h1>
      <p class="muted">
        {t('Take turns in one dark sector. Bank the most cargo, and keep what you find to yourself.')}
      </p>
      <ul class="hotseat-seats">
        {seats.map(({ name, human }, seat) => (
          <li key={seat} class={seatClass(seat)}>
            <input
              type="text"
              dir="auto"
              autocomplete="off"
              spellcheck={false}
              maxLength={MAX_NAME_LENGTH}
              value={name}
              aria-label={t('Name of seat {number}', { number: seat + 1 })}
              aria-invalid={problem?.seat === seat}
              onInput={({ currentTarget }) => change(seat, { name: currentTarget.value, human, typed: true })}
            />
            <button
              data-repeatable
              aria-label={t('Seat {number}: {kind}', { number: seat + 1, kind: human ? t('Human') : t('AI') })}
              onClick={() => flip(seat)}
            >
              {human ? t('Human') : t('AI')}
            </button>
            <button
              aria-label={t('Remove seat {number}', { number: seat + 1 })}
              disabled={seats.length === MIN_SEATS}
              onClick={() => setSeats(seats.filter((_, index) => index !== seat))}
            >
              ×
            </button>
          </li>
        ))}
        {seats.length < MAX_SEATS && (
          <li>
            <button onClick={() => setSeats([...seats, draft(seats, seats.length, false)])}>{t('Add a seat')}</button>
          </li>
        )}
      </ul>
      <p class="error" role="alert">
        {problem?.message}
      </p>
      <div class="row hotseat-start">
        {startButton(t('Full match'), false)}
        {startButton(t('Two-minute match'), true)}
        <button onClick={() => host.get(shell).pickFile()}>{t('Import')}</button>
        <button onClick={close}>{t('Back')}</button>
      </div>
      <SavedMatches host={host} autopilot={autopilot} />
    </div>
  );
}

/** Who is playing, and for how long. */
export const setupScreen = defineScreen('hotseat.setup', 'menu', Setup);
