import { build, clockTime, ticksIn, type Host } from '@fourship/core/sim';
import { figuresOf, formatList, pilotName, shownIn } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FULL_PACE, type RoomListing } from '../protocol/lobby.ts';
import type { GiveOrder } from './use-rooms.ts';

/** One screen in a room. `names` are those of every pilot at it. */
export interface Player {
  readonly code: string;
  readonly seat: number;
  readonly names: string;
}

interface Orders {
  /** Why this operator can give none. */
  readonly forbidden: string | undefined;
  readonly order: GiveOrder;
  readonly onBar: (player: Player) => void;
}

function stateOf({ expiresInSeconds, flying, run, mode, locked, spectators, pace = FULL_PACE }: RoomListing): string {
  if (expiresInSeconds !== undefined) return `Empty: expires in ${clockTime(ticksIn(expiresInSeconds))}`;
  const doing = flying ? `Flying run ${run}${pace < FULL_PACE ? `, slowed to ${pace}%` : ''}` : `In the lobby: ${mode}`;
  return [doing, locked && 'locked', spectators > 0 && `${spectators} watching`].filter(Boolean).join(', ');
}

function Pilot({ room, slot, forbidden, order, onBar }: Orders & { room: RoomListing; slot: number }): JSX.Element {
  const { code, slots, host } = room;
  const { holder, seat, member, name, connected, ping } = slots[slot];
  if (holder !== 'person') return <td class="muted">{holder === 'bot' ? 'Bot' : 'Open'}</td>;
  const notes = [seat === host && 'host', connected ? ping > 0 && `${ping} ms` : 'away'];
  const names = formatList(slots.flatMap((place, index) => (place.seat === seat ? pilotName(index, place.name) : [])));
  const shared = { disabled: forbidden !== undefined, title: forbidden };

  function remove(): void {
    if (!confirm(`Remove ${names} from room ${code}?`)) return;
    void order(`Removed ${names} from room ${code}.`, 'DELETE', `api/rooms/${code}/seats/${seat}`);
  }

  return (
    <td>
      <bdi>{pilotName(slot, name)}</bdi> <span class="muted">{notes.filter(Boolean).join(', ')}</span>
      {member === 0 && (
        <div class="seat-orders">
          <button {...shared} aria-label={`Remove ${names} from ${code}`} onClick={remove}>
            Remove
          </button>
          <button {...shared} aria-label={`Bar ${names} in ${code}`} onClick={() => onBar({ code, seat, names })}>
            Bar…
          </button>
        </div>
      )}
    </td>
  );
}

/** A row for each room, with its pilots. */
export function RoomTable({
  host,
  rooms,
  ...orders
}: Orders & { readonly host: Host; readonly rooms: readonly RoomListing[] }): JSX.Element {
  const { forbidden, order } = orders;
  const figures = useMemo(
    () => shownIn('status', figuresOf(host.get(build).sim)).filter(({ of }) => of === 'run'),
    [host],
  );

  function close(code: string): void {
    if (!confirm(`Close room ${code}? Its run ends, and everybody in it is told so.`)) return;
    void order(`Closed room ${code}.`, 'DELETE', `api/rooms/${code}`);
  }

  return (
    <div class="scrolls rooms" role="region" aria-label="Open rooms" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {['Code', 'State', 'P1', 'P2', 'P3', 'P4'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            {['Run time', ...figures.map(({ label }) => label), 'Open for', 'Room'].map((heading) => (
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
              {room.slots.map((_, slot) => (
                <Pilot key={slot} room={room} slot={slot} {...orders} />
              ))}
              <td class="number">{clockTime(room.tick)}</td>
              {figures.map(({ id }) => (
                <td key={id} class="number">
                  {room.figures[id]}
                </td>
              ))}
              <td class="number">{clockTime(ticksIn(room.ageSeconds))}</td>
              <td class="number">
                <button
                  disabled={forbidden !== undefined}
                  title={forbidden}
                  aria-label={`Close ${room.code}`}
                  onClick={() => close(room.code)}
                >
                  Close
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
