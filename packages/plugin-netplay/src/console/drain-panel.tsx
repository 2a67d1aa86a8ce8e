import type { Host } from '@fourship/core/sim';
import { NeedsRole } from '@fourship/kit/console';
import type { JSX } from 'preact';
import type { Drain } from '../protocol/orders.ts';
import { showTime } from './show-time.ts';
import type { GiveOrder } from './use-rooms.ts';

interface DrainPanelProps {
  readonly host: Host;
  readonly drain: Drain;
  readonly order: GiveOrder;
}

/** Whether new rooms can be opened, and the button that changes it. */
export function DrainPanel({ host, drain, order }: DrainPanelProps): JSX.Element {
  function toggle(): void {
    if (drain.draining) void order('The drain has ended.', 'DELETE', 'api/drain');
    else if (confirm('Start a drain? Nobody can open a room until you end it, and everybody in one is warned.')) {
      void order('The drain has started.', 'PUT', 'api/drain');
    }
  }

  return (
    <div class={drain.draining ? 'row panel draining' : 'row panel'}>
      {drain.draining ? (
        <span>
          <strong>Draining</strong> since {showTime(drain.since)}, by {drain.by}. No room can be opened until it is
          ended, even after a restart.
        </span>
      ) : (
        <span>Players can open rooms. Before maintenance, a drain stops new ones and warns those in flight.</span>
      )}
      <NeedsRole host={host} role="admin">
        <button onClick={toggle}>{drain.draining ? 'End the drain' : 'Start a drain'}</button>
      </NeedsRole>
    </div>
  );
}
