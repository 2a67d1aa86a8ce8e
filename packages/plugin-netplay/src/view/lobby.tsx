import { controls, type Controls, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { spaceIn } from '../protocol/lobby.ts';
import { DoorButtons } from './door-buttons.tsx';
import { InvitePanel } from './invite-panel.tsx';
import { ModeButtons } from './mode-buttons.tsx';
import { describeChoice, settlingNoteOf } from './mode-settings.ts';
import { drainWarning, obstacleOf } from './room-news.ts';
import type { RoomSession } from './room-session.ts';
import { SlotCard } from './slot-card.tsx';
import { useRedraws } from './use-redraws.ts';
import './lobby.css';

function troubleOf({ client, nextModes }: RoomSession): string | undefined {
  const stopped =
    nextModes.length === 0 ? t('Online play is switched off for now, so no new run can start.') : undefined;
  const interruptions: Partial<Record<string, string>> = {
    fault: t('The run met a fault on the server, and had to end.'),
    update: t('The run had to end: the game has been updated, and no longer has all that it needs.'),
  };
  return obstacleOf(client) ?? stopped ?? interruptions[client.lobby.trouble] ?? drainWarning(client.lobby);
}

function statusOf({ client: { lobby, isHost, seat }, modes }: RoomSession): string {
  if (lobby.flying) return t('The run goes on while this is open.');
  if (!isHost) return t('{choice}. The host starts the run.', { choice: describeChoice(modes, lobby) });
  const count = lobby.slots.filter((place) => place.holder === 'person' && place.seat !== seat && !place.ready).length;
  if (count > 0) return t('{count, plural, one {# pilot is} other {# pilots are}} not ready yet.', { count });
  return settlingNoteOf(modes, lobby) ?? t('Start when you like: others can drop in later.');
}

function doorOf({ client: { lobby }, watching }: RoomSession): string {
  const audience = lobby.spectators > 0 && t('{count} watching.', { count: lobby.spectators });
  return [watching ? t('You are watching.') : audience, lobby.locked && t('The room is locked.')]
    .filter(Boolean)
    .join(' ');
}

function padHint({ awaitingPads, joinButton: button }: Controls): string {
  return awaitingPads?.length
    ? t('The next pad is yours. Press {button} on one more to join.', { button })
    : t('Press {button} on another pad to join from this screen.', { button });
}

function mainActionOf(session: RoomSession): { label: string; act: () => unknown } | undefined {
  const { lobby, isHost, seat } = session.client;
  if (lobby.flying) return { label: t('Back to the run'), act: () => session.back() };
  if (session.watching) return undefined;
  if (isHost) return { label: t('Start'), act: () => session.start() };
  const ready = lobby.slots.some((place) => place.seat === seat && place.ready);
  return { label: ready ? t('Not ready') : t('Ready'), act: () => session.setReady(!ready) };
}

/** The room's invitation and its four slots: before a run, between runs, and over one from the pause menu. */
export default function Lobby({ host, params: session }: ScreenProps<RoomSession>): JSX.Element {
  const { client } = session;
  const { lobby, isHost } = client;
  const players = host.get(controls);
  useRedraws(client.changed.on);
  useRedraws((redraw) => players.onChange(redraw));

  const [trouble, main] = [troubleOf(session), mainActionOf(session)];
  const mayStart = isHost && session.nextModes.length > 0;
  const { watching, takesPlayers } = session;
  const keysAreFree = lobby.slots.every((_, slot) => players.deviceOf(slot) !== 'arrows');
  return (
    <div class="panel wide lobby">
      <div class="lobby-layout">
        <InvitePanel code={client.code} invitation={session.invitation} />
        <ul class="lobby-slots" aria-label={t('Pilots')}>
          {lobby.slots.map((_, slot) => (
            <SlotCard key={slot} host={host} session={session} slot={slot} />
          ))}
        </ul>
        <p class={trouble ? 'lobby-status error' : 'lobby-status muted'} role="status">
          {trouble ?? statusOf(session)} {doorOf(session)}{' '}
          {takesPlayers && !trouble && <span class="lobby-hint">{padHint(players)}</span>}
        </p>
        <div class="lobby-actions row">
          {main && (
            <button class="primary" data-autofocus disabled={isHost && !mayStart && !lobby.flying} onClick={main.act}>
              {main.label}
            </button>
          )}
          {watching && spaceIn(lobby) > 0 && !lobby.locked && (
            <button class={main ? undefined : 'primary'} data-autofocus onClick={() => session.offers.takeSeat()}>
              {t('Take a seat')}
            </button>
          )}
          {mayStart && lobby.flying && <button onClick={() => void session.start()}>{t('Restart')}</button>}
          {takesPlayers && keysAreFree && (
            <button class="lobby-keys" onClick={() => players.addArrowsPlayer()}>
              {t('Add keyboard pilot')}
            </button>
          )}
          <button class="danger" onClick={() => session.leave()}>
            {t('Leave room')}
          </button>
        </div>
        {isHost && (
          <div class="lobby-settings row">
            {mayStart && <ModeButtons host={host} session={session} />}
            <DoorButtons client={client} />
          </div>
        )}
      </div>
    </div>
  );
}
