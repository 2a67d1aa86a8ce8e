import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { whyLocked } from '@fourship/kit/view';
import type { JSX } from 'preact';
import type { ModeChoice } from '../protocol/modes.ts';
import { settingsOf, type Setting } from './mode-settings.ts';
import type { RoomSession } from './room-session.ts';

/** The host's buttons for the next run: its mode, if the build has more than one, and that mode's options. */
export function ModeButtons({ host, session }: { host: Host; session: RoomSession }): JSX.Element {
  const { client, nextModes } = session;
  const { lobby } = client;

  const settingsAt = (choice: ModeChoice): Setting[] => settingsOf(nextModes, choice, host.get(whyLocked));
  const settings = settingsAt(lobby);
  // When other buttons come or go, a second press could land on any of them.
  const keepsButtons = (next: ModeChoice | undefined): boolean =>
    next?.mode === lobby.mode && settingsAt(next).length === settings.length;

  function press({ next, locked }: Setting): void {
    if (next) client.send({ type: 'mode', choice: next });
    else if (locked) host.get(shell).notify(locked);
  }

  return (
    <>
      {settings.map((setting) => {
        const { label, value, description, next, locked } = setting;
        if (!next && !locked) return undefined;
        return (
          <button
            key={label}
            title={description}
            data-repeatable={keepsButtons(next) || undefined}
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
