import { controls, type ScreenProps } from '@fourship/core/view';
import { DIFFICULTIES } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import type { RoomClient } from '../client/room-client.ts';
import { InvitePanel } from './invite-panel.tsx';
import { SlotCard } from './slot-card.tsx';
import type { Visit } from './visit.ts';
import './online.css';

function statusOf({ connection, lobby, isHost, seat }: RoomClient): string {
  if (connection.status !== 'connected') return 'Reconnecting… Your seat is held.';
  if (lobby.flying) return 'The run goes on while this is open.';
  if (!isHost) return `Endless, ${lobby.difficulty}. The host starts the run.`;
  const waiting = lobby.slots.filter(
    (place) => place.holder === 'person' && place.seat !== seat && !place.ready,
  ).length;
  if (waiting > 0) return `${waiting} ${waiting === 1 ? 'pilot is' : 'pilots are'} not ready yet.`;
  return 'Start when you like: others can drop in later.';
}

/** The room's invitation and its four slots. */
export default function Lobby({ host, params: visit }: ScreenProps<Visit>): JSX.Element {
  const { client } = visit;
  const { lobby, isHost } = client;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  useEffect(() => {
    const stops = [client, host.get(controls)].map((source) => source.onChange(() => redraw(undefined)));
    redraw(undefined);
    return () => stops.forEach((stop) => stop());
  }, [client, host]);

  const ready = lobby.slots.some((place) => place.seat === client.seat && place.ready);
  const hasSpace = !lobby.flying && lobby.slots.some(({ holder }) => holder !== 'person');
  const nextDifficulty = DIFFICULTIES[(DIFFICULTIES.indexOf(lobby.difficulty) + 1) % DIFFICULTIES.length];
  const hands = host.get(controls);
  const keysAreFree = lobby.slots.every((_, slot) => hands.deviceOf(slot) !== 'arrows');
  const wantsPlayer = lobby.flying ? Boolean(visit.driver?.unmanned.length) : hasSpace;
  return (
    <div class="panel wide lobby">
      <InvitePanel code={client.code} invitation={visit.invitation} />
      <ul class="lobby-slots" aria-label="Pilots">
        {lobby.slots.map((_, slot) => (
          <SlotCard key={slot} host={host} visit={visit} slot={slot} />
        ))}
      </ul>
      <p class={client.connection.status === 'connected' ? 'lobby-status muted' : 'lobby-status error'} role="status">
        {statusOf(client)}
        {hasSpace && <span class="lobby-hint"> Press {hands.joinButton} on another pad to join from this screen.</span>}
      </p>
      <div class="lobby-actions row">
        {lobby.flying ? (
          <button class="primary" data-autofocus onClick={() => visit.back()}>
            Back to the run
          </button>
        ) : (
          <button
            class="primary"
            data-autofocus
            onClick={() => (isHost ? client.start() : client.send({ type: 'ready', ready: !ready }))}
          >
            {isHost ? 'Start' : ready ? 'Not ready' : 'Ready'}
          </button>
        )}
        {isHost && lobby.flying && <button onClick={() => client.start()}>Restart</button>}
        {isHost && (
          <button onClick={() => client.send({ type: 'difficulty', difficulty: nextDifficulty })}>
            {lobby.flying ? 'Next run' : 'Difficulty'}: {lobby.difficulty}
          </button>
        )}
        {wantsPlayer && keysAreFree && (
          <button class="lobby-keys" onClick={() => hands.addArrowsPlayer()}>
            Add keyboard pilot
          </button>
        )}
        <button class="danger" onClick={() => visit.leave()}>
          Leave room
        </button>
      </div>
    </div>
  );
}
