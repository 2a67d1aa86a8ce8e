import { controls, shell, type Screen, type ScreenProps } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { gameCrew } from '../input/crew.ts';
import { AddPilotButtons } from './add-pilot-buttons.tsx';
import { describeSeat } from './describe-seat.ts';
import { deviceScreen } from './device-picker.tsx';

/** Adds pilots, moves them between devices and lets them leave. */
function CrewMenu({ host, close }: ScreenProps): VNode {
  const [crew, menus, button] = [host.get(gameCrew), host.get(shell), host.get(controls).joinButton];
  const mayLeave = (slot: number): boolean =>
    menus.driver ? crew.players.some((player) => player !== slot) : slot > 0;
  // Whoever has come here holds something, so the first pad takes a free seat, as each of them says.
  useLayoutEffect(() => void crew.settle(), []);

  return (
    <div class="panel crew-menu">
      <h1>{t('Crew')}</h1>
      <ul class="stack">
        {crew.seats.map((seat, slot) => {
          const [pilot, isPlayer] = [pilotName(slot), seat?.kind === 'player'];
          return (
            <li key={slot} class={`p${slot + 1}`}>
              <span class="chip">{pilot}</span>
              <span class={seat ? undefined : 'muted'}>
                {seat ? describeSeat(host, slot) : t('Press {button} on a free pad to join', { button })}
              </span>
              {isPlayer && (
                <button
                  aria-label={t('Change device of {pilot}', { pilot })}
                  onClick={() => menus.open(deviceScreen, { player: slot })}
                >
                  {t('Change device')}
                </button>
              )}
              {seat && mayLeave(slot) && (
                <button
                  aria-label={isPlayer ? t('Leave as {pilot}', { pilot }) : t('Remove {pilot}', { pilot })}
                  onClick={() => crew.remove(slot)}
                >
                  {isPlayer ? t('Leave') : t('Remove')}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <div class="row">
        <AddPilotButtons host={host} />
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}

/** Who is on the couch. */
export const crewScreen: Screen = defineScreen('crew', 'menu', CrewMenu);
