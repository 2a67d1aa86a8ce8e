import { t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { RoomClient } from '../client/room-client.ts';
import type { Mode, ModeChoice } from '../protocol/modes.ts';

/** One thing that is set for the room's next run, and the choice that a press on it makes. */
interface Setting {
  readonly label: string;
  readonly value: string;
  readonly next: ModeChoice | undefined;
}

function after<T>(items: readonly T[], item: T): T {
  return items[(items.indexOf(item) + 1) % items.length];
}

function settingsOf(modes: readonly Mode[], { mode: id, options }: ModeChoice): Setting[] {
  const mode = modes.find((candidate) => candidate.id === id) ?? modes[0];
  const ofMode = mode.options.map(({ id: option, label, choices }): Setting => {
    const chosen = choices.find(({ value }) => value === options[option]) ?? choices[0];
    const next = { mode: id, options: { ...options, [option]: after(choices, chosen).value } };
    return { label: t(label), value: t(chosen.label), next };
  });
  const next = modes.length > 1 ? { mode: after(modes, mode).id, options } : undefined;
  return [{ label: t('Mode'), value: t(mode.label), next }, ...ofMode];
}

/** What the room plays next, in a line: "Mode: Endless · Difficulty: Normal". */
export function describeChoice(modes: readonly Mode[], choice: ModeChoice): string {
  return settingsOf(modes, choice)
    .map(({ label, value }) => t('{label}: {value}', { label, value }))
    .join(' · ');
}

/** The host's buttons for the next run: its mode, if the build has more than one, and that mode's options. */
export function ModeButtons({ client, modes }: { client: RoomClient; modes: readonly Mode[] }): JSX.Element {
  const { lobby } = client;
  return (
    <>
      {settingsOf(modes, lobby).map(
        ({ label, value, next }) =>
          next && (
            // Another mode has other buttons, so a second press on that one could land on any of them.
            <button
              key={label}
              data-repeatable={next.mode === lobby.mode || undefined}
              onClick={() => client.send({ type: 'mode', choice: next })}
            >
              {lobby.flying
                ? t('{label} of the next run: {value}', { label, value })
                : t('{label}: {value}', { label, value })}
            </button>
          ),
      )}
    </>
  );
}
