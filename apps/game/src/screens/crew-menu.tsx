import { controls, shell, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { gameCrew } from '../input/crew.ts';
import { AddPilotButtons } from './add-pilot-buttons.tsx';
import { describeSeat } from './device-names.ts';
import { deviceScreen } from './index.ts';
import { useChanges } from './use-changes.ts';

/** Adds pilots, moves them between devices and lets them leave. */
export function CrewMenu({ host, close }: ScreenProps): VNode {
  const [crew, menus] = [host.get(gameCrew), host.get(shell)];
  useChanges(crew.changed.on);
  const inHand = host.get(controls).deviceOf() === 'touch' ? 'touch' : 'keyboard';
  const mayLeave = (slot: number): boolean =>
    menus.driver ? crew.players.some((player) => player !== slot) : slot > 0;

  return (
    <div class="panel crew-menu">
      <h1>Crew</h1>
      <ul class="stack">
        {crew.seats.map((seat, slot) => (
          <li key={slot} class={`p${slot + 1}`}>
            <span class="chip">P{slot + 1}</span>
            <span class={seat ? undefined : 'muted'}>
              {seat ? describeSeat(seat, inHand) : `Press ${host.get(controls).joinButton} on a free pad to join`}
            </span>
            {seat?.kind === 'player' && (
              <button
                aria-label={`Change device of P${slot + 1}`}
                onClick={() => menus.open(deviceScreen, { player: slot })}
              >
                Change device
              </button>
            )}
            {seat && mayLeave(slot) && (
              <button
                aria-label={`${seat.kind === 'player' ? 'Leave as' : 'Remove'} P${slot + 1}`}
                onClick={() => crew.remove(slot)}
              >
                {seat.kind === 'player' ? 'Leave' : 'Remove'}
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <AddPilotButtons host={host} />
        <button onClick={close}>Back</button>
      </div>
    </div>
  );
}
