import type { Host } from '@fourship/core/sim';
import { Outcome, whyNot } from '@fourship/kit/console';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BarPanel } from './bar-panel.tsx';
import { DrainPanel } from './drain-panel.tsx';
import { RoomTable, type Player } from './room-table.tsx';
import { useRooms } from './use-rooms.ts';
import './rooms.css';

/** The open rooms of every process, as of their last checkpoints, and what operators can do about them. */
export default function RoomsTab({ host }: { readonly host: Host }): JSX.Element {
  const { overview, fault, action, order } = useRooms(host);
  const [toBar, setToBar] = useState<Player>();
  const forbidden = whyNot(host, 'editor');
  if (!overview) return fault ? <p role="alert">{fault}</p> : <p class="muted">Loading…</p>;
  const { rooms, drain, bars } = overview;
  return (
    <>
      {fault && <p role="alert">{fault}</p>}
      <DrainPanel host={host} drain={drain} order={order} />
      <Outcome of={action} />
      {rooms.length === 0 ? (
        <p class="muted">No rooms are open. A player opens one with Online, in the game.</p>
      ) : (
        <>
          <p class="muted">Open rooms, newest first. Anybody who has a code can join that room.</p>
          <RoomTable host={host} rooms={rooms} forbidden={forbidden} order={order} onBar={setToBar} />
        </>
      )}
      {forbidden ? (
        <p class="muted">You cannot close rooms, remove players or see barred addresses. {forbidden}</p>
      ) : (
        <BarPanel bars={bars} player={toBar} order={order} onDone={() => setToBar(undefined)} />
      )}
    </>
  );
}
