import { api } from '@fourship/core/console';
import { clockTime, messageOf, ticksIn, type Host } from '@fourship/core/sim';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LobbySlot, RoomListing } from '../protocol/lobby.ts';

const REFRESH_MS = 2000;

function stateOf({ expiresInSeconds, flying, run }: RoomListing): string {
  if (expiresInSeconds !== undefined) return `Empty: expires in ${clockTime(ticksIn(expiresInSeconds))}`;
  return flying ? `Flying run ${run}` : 'In the lobby';
}

function Pilot({ place, slot, host }: { place: LobbySlot; slot: number; host: number }): JSX.Element {
  if (place.holder !== 'person') return <td class="muted">{place.holder === 'bot' ? 'Bot' : 'Open'}</td>;
  const notes = [place.seat === host && 'host', place.connected ? place.ping > 0 && `${place.ping} ms` : 'away'];
  return (
    <td>
      <bdi>{place.name || `Pilot ${slot + 1}`}</bdi> <span class="muted">{notes.filter(Boolean).join(', ')}</span>
    </td>
  );
}

function useRooms(host: Host): { rooms?: readonly RoomListing[]; problem?: string } {
  const [state, setState] = useState<ReturnType<typeof useRooms>>({});
  useEffect(() => {
    async function refresh(): Promise<void> {
      try {
        const response = await host.get(api).fetch('api/rooms');
        if (!response.ok) throw new Error(`the server answered ${response.status}`);
        setState({ rooms: (await response.json()) as RoomListing[] });
      } catch (error) {
        setState(({ rooms }) => ({ rooms, problem: `The rooms could not be read: ${messageOf(error)}.` }));
      }
    }
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [host]);
  return state;
}

/** The open rooms of every process, as of their last checkpoints. */
export default function RoomsTab({ host }: { readonly host: Host }): JSX.Element {
  const { rooms, problem } = useRooms(host);
  return (
    <>
      {problem && <p role="alert">{problem}</p>}
      {!rooms && !problem && <p class="muted">Loading…</p>}
      {rooms?.length === 0 && <p class="muted">No rooms are open. A player opens one with Online, in the game.</p>}
      {rooms && rooms.length > 0 && (
        <table>
          <caption>Open rooms, newest first. Anybody who has a code can join that room.</caption>
          <thead>
            <tr>
              {['Code', 'State', 'P1', 'P2', 'P3', 'P4'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
              {['Run time', 'Enemies', 'Open for'].map((heading) => (
                <th key={heading} class="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rooms.map((room) => (
              <tr key={room.code}>
                <th scope="row">
                  <code>{room.code}</code>
                </th>
                <td>{stateOf(room)}</td>
                {room.slots.map((place, slot) => (
                  <Pilot key={slot} place={place} slot={slot} host={room.host} />
                ))}
                <td class="number">{clockTime(room.tick)}</td>
                <td class="number">{room.enemies}</td>
                <td class="number">{clockTime(ticksIn(room.ageSeconds))}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
