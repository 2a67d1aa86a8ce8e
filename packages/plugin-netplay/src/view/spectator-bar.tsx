import type { ScreenProps } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { RoomClient } from '../client/room-client.ts';
import { spaceIn } from '../protocol/lobby.ts';
import type { SpectatorDriver } from './spectator-driver.ts';
import { useRedraws } from './use-redraws.ts';
import './spectator-bar.css';

/** What a spectator's bar works. */
export interface SpectatorBarParams {
  readonly client: RoomClient;
  readonly driver: SpectatorDriver;
  readonly takeSeat: () => void;
}

/** Along the foot of a watched run: whom to follow, and a seat when there is one. */
export default function SpectatorBar({ params }: ScreenProps<SpectatorBarParams>): JSX.Element {
  const { client, driver, takeSeat } = params;
  const { lobby } = client;
  useRedraws(client.changed.on);
  return (
    <div class="spectator-bar row" data-testid="spectator-bar">
      {lobby.slots.map(
        ({ holder, name }, slot) =>
          holder !== 'nobody' && (
            <button
              key={slot}
              class={`p${slot + 1}`}
              data-repeatable
              aria-label={t('Follow {name}', { name: pilotName(slot, name) })}
              aria-pressed={driver.followed.value === slot}
              onClick={() => (driver.followed.value = slot)}
            >
              {pilotName(slot)} <bdi class="spectator-name">{holder === 'bot' ? t('Bot') : name}</bdi>
            </button>
          ),
      )}
      {spaceIn(lobby) > 0 && !lobby.locked && <button onClick={takeSeat}>{t('Take a seat')}</button>}
    </div>
  );
}
