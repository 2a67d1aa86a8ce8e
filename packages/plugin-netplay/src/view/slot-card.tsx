import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { confirm, type HullChoice } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { WIRE_LIMITS } from '../protocol/limits.ts';
import type { LobbySlot } from '../protocol/lobby.ts';
import type { LocalParty } from './local-party.ts';
import type { RoomSession } from './room-session.ts';
import './slot-card.css';

interface Props {
  readonly host: Host;
  readonly session: RoomSession;
  readonly slot: number;
}

interface OwnPilotProps {
  readonly party: LocalParty;
  readonly hulls: readonly HullChoice[];
  readonly slot: number;
  readonly player: number;
}

function nameOf({ holder, name }: LobbySlot, slot: number): string {
  if (holder === 'nobody') return t('Empty');
  return holder === 'bot' ? t('Bot') : pilotName(slot, name);
}

function standingOf({ holder, connected, ready }: LobbySlot, flying: boolean, hosting: boolean): string {
  if (holder === 'nobody') return t('Open');
  if (holder === 'bot') return t('Standing in');
  if (!connected) return t('Away: seat held');
  if (hosting) return t('Host');
  if (flying) return t('Playing');
  return ready ? t('Ready') : t('Not ready');
}

/** One of the lobby's four slots, in its pilot's colour. */
export function SlotCard({ host, session, slot }: Props): JSX.Element {
  const { client, party, modes } = session;
  const { lobby } = client;
  const place = lobby.slots[slot];
  const hulls = party.hullsOf(modes.find(({ id }) => id === lobby.mode) ?? modes[0], lobby.switches);
  const hull = hulls.find(({ id }) => id === place.hull) ?? hulls.at(0);
  const mine = place.seat === client.seat;
  const player = mine && !lobby.flying ? host.get(controls).players.at(place.member) : undefined;
  const hosting = place.seat !== 0 && place.seat === lobby.host;
  const ready = place.holder === 'person' && place.connected && (place.ready || hosting || lobby.flying);
  return (
    <li class={`lobby-slot p${slot + 1}`} data-testid={`slot-${slot + 1}`} data-holder={place.holder}>
      <p class="lobby-tags">
        <span class="chip">{pilotName(slot)}</span>
        {place.ping > 0 && <span class="lobby-ping">{t('{ms} ms', { ms: place.ping })}</span>}
      </p>
      <svg class="lobby-hull" viewBox="-13 -13 26 26" aria-hidden="true">
        {hull ? <path d={hull.outline} transform="rotate(-90)" /> : <circle r="9" />}
      </svg>
      {player === undefined ? (
        <>
          <p class="lobby-name">
            <bdi>{nameOf(place, slot)}</bdi>
          </p>
          <p class="muted">{place.holder !== 'nobody' && hull && t(hull.name)}</p>
        </>
      ) : (
        <OwnPilot key={player} party={party} hulls={hulls} slot={slot} player={player} />
      )}
      <p class="lobby-standing" data-ready={ready}>
        {standingOf(place, lobby.flying, hosting)}
      </p>
      {player !== undefined && place.member > 0 && (
        <SlotButton label={t('Drop out')} slot={slot} act={() => host.get(controls).removePlayer(player)} />
      )}
      {/* Keyed by seat, so that a press meant for a bot cannot land on the person who has just replaced it. */}
      {client.isHost && !mine && <HostButton key={place.seat} host={host} session={session} slot={slot} />}
    </li>
  );
}

function OwnPilot({ party, hulls, slot, player }: OwnPilotProps): JSX.Element {
  const loadout = party.loadoutOf(player);
  const unlocked = hulls.filter(({ isUnlocked }) => isUnlocked(loadout));
  const chosen = unlocked.find(({ id }) => id === loadout.hull) ?? unlocked.at(0);
  const pilot = pilotName(slot);
  return (
    <>
      <input
        class="lobby-name"
        aria-label={t('Name of {pilot}', { pilot })}
        placeholder={t('Name')}
        defaultValue={party.nameOf(player)}
        maxLength={WIRE_LIMITS.nameLength}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => party.rename(player, currentTarget.value)}
      />
      {chosen ? (
        <select
          aria-label={t('Hull of {pilot}', { pilot })}
          value={chosen.id}
          onChange={({ currentTarget }) => party.chooseHull(player, currentTarget.value)}
        >
          {unlocked.map(({ id, name }) => (
            <option key={id} value={id}>
              {t(name)}
            </option>
          ))}
        </select>
      ) : (
        <p />
      )}
    </>
  );
}

function HostButton({ host, session: { client }, slot }: Props): JSX.Element {
  const { holder, seat, name, connected } = client.lobby.slots[slot];

  async function remove(): Promise<void> {
    const title = t('Remove {name}?', { name: pilotName(slot, name) });
    const detail = connected
      ? t('Everybody at their screen loses their seat, and cannot come back unless you let them.')
      : t('They are away, so this only frees their seat. They can join again with the code.');
    if (await confirm(host, { title, detail, action: t('Remove') }))
      client.send({ type: 'remove', seat, mayReturn: !connected });
  }

  if (holder === 'person') return <SlotButton label={t('Remove')} slot={slot} act={() => void remove()} />;
  const wanted = holder === 'nobody';
  const label = wanted ? t('Add bot') : t('Remove bot');
  return <SlotButton label={label} slot={slot} act={() => client.send({ type: 'bot', slot, wanted })} />;
}

function SlotButton({ label, slot, act }: { label: string; slot: number; act: () => void }): JSX.Element {
  return (
    <button aria-label={t('{label}: {value}', { label, value: pilotName(slot) })} onClick={act}>
      {label}
    </button>
  );
}
