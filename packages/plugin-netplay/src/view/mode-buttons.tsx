import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { whyLocked } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { settingsOf, type Setting } from './mode-settings.ts';
import type { RoomSession } from './room-session.ts';

/** The host's buttons for the next run: its mode, if the build has more than one, and that mode's options. */
export function ModeButtons({ host, session }: { host: Host; session: RoomSession }): JSX.Element {
  const { client, nextModes } = session;
  const { lobby } = client;

  function press({ next, locked }: Setting): void {
    if (next) client.send({ type: 'mode', choice: next });
    else if (locked) host.get(shell).notify(locked);
  }

  return (
    <>
      {settingsOf(nextModes, lobby, host.get(whyLocked)).map((setting) => {
        const { label, value, description, next, locked } = setting;
        if (!next && !locked) return undefined;
        return (
          // Another mode has other buttons, so a second press on that one could land on any of them.
          <button
            key={label}
            title={description}
            data-repeatable={next?.mode === lobby.mode || undefined}
            onClick={() => press(setting)}
          >
            {lobby.flying
              ? t('{label} of the next run: {value}', { label, value })
              : t('{label}: {value}', { label, value })}
          </button>
        );
      })}
    </>
  );
}
