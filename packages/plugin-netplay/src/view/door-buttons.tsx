import { t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { RoomClient } from '../client/room-client.ts';

/** The host's buttons for who may be in the room. */
export function DoorButtons({ client }: { client: RoomClient }): JSX.Element {
  const { locked, spectators, keptOut } = client.lobby;
  return (
    <>
      <button onClick={() => client.send({ type: 'lock', locked: !locked })}>
        {locked ? t('Unlock room') : t('Lock room')}
      </button>
      {spectators > 0 && (
        <button onClick={() => client.send({ type: 'remove-spectators' })}>{t('Remove spectators')}</button>
      )}
      {keptOut > 0 && (
        <button onClick={() => client.send({ type: 'forgive' })}>
          {t('{count, plural, one {Let # removed player back} other {Let # removed players back}}', { count: keptOut })}
        </button>
      )}
    </>
  );
}
