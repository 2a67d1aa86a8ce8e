import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { art } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { WIRE_LIMITS } from '../protocol/limits.ts';
import type { LobbySlot } from '../protocol/lobby.ts';
import { nameIn } from './lobby-news.ts';
import type { Visit } from './visit.ts';

interface Props {
  readonly host: Host;
  readonly visit: Visit;
  readonly slot: number;
}

function standingOf({ holder, connected, ready }: LobbySlot, flying: boolean, hosting: boolean): string {
  if (holder === 'nobody') return 'Open';
  if (holder === 'bot') return 'Standing in';
  if (!connected) return 'Away: seat held';
  if (hosting) return 'Host';
  if (flying) return 'Flying';
  return ready ? 'Ready' : 'Not ready';
}

/** One of the lobby's four slots, in its pilot's colour. */
export function SlotCard({ host, visit, slot }: Props): JSX.Element {
  const { client, party } = visit;
  const { lobby } = client;
  const place = lobby.slots[slot];
  const hull = party.hulls.find(({ id }) => id === place.hull) ?? party.hulls[0];
  const mine = place.seat === client.seat;
  const player = mine && !lobby.flying ? host.get(controls).players.at(place.member) : undefined;
  const hosting = place.seat !== 0 && place.seat === lobby.host;
  const ready = place.holder === 'person' && place.connected && (place.ready || hosting || lobby.flying);
  return (
    <li class={`lobby-slot p${slot + 1}`} data-testid={`slot-${slot + 1}`} data-holder={place.holder}>
      <p class="lobby-tags">
        <span class="chip">P{slot + 1}</span>
        {place.ping > 0 && <span class="lobby-ping">{place.ping} ms</span>}
      </p>
      <svg class="lobby-hull" viewBox="-13 -13 26 26" aria-hidden="true">
        <path d={host.get(art).outline(hull)} transform="rotate(-90)" />
      </svg>
      {player === undefined ? (
        <>
          <p class="lobby-name">{place.holder === 'nobody' ? 'Empty' : <bdi>{nameIn(place, slot)}</bdi>}</p>
          <p class="lobby-hull-name muted">{place.holder !== 'nobody' && hull.name}</p>
        </>
      ) : (
        <OwnPilot visit={visit} slot={slot} player={player} hull={hull.id} />
      )}
      <p class="lobby-standing" data-ready={ready}>
        {standingOf(place, lobby.flying, hosting)}
      </p>
      {player !== undefined && place.member > 0 && (
        <button aria-label={`Drop out: P${slot + 1}`} onClick={() => host.get(controls).removePlayer(player)}>
          Drop out
        </button>
      )}
      {client.isHost && !mine && <HostAction visit={visit} slot={slot} />}
    </li>
  );
}

function OwnPilot({ visit, slot, player, hull }: Omit<Props, 'host'> & { player: number; hull: string }): JSX.Element {
  const { party } = visit;
  return (
    <>
      <input
        class="lobby-name"
        aria-label={`Name of P${slot + 1}`}
        placeholder={`Pilot ${slot + 1}`}
        defaultValue={visit.client.lobby.slots[slot].name}
        maxLength={WIRE_LIMITS.nameLength}
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          party.rename(player, currentTarget.value);
          visit.sendParty();
        }}
      />
      <select
        class="lobby-hull-name"
        aria-label={`Hull of P${slot + 1}`}
        value={party.chosenHull(player) ?? hull}
        onChange={({ currentTarget }) => {
          party.chooseHull(player, currentTarget.value);
          visit.sendParty();
        }}
      >
        {party.hullsFor(player).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}

function HostAction({ visit: { client }, slot }: Omit<Props, 'host'>): JSX.Element {
  const { holder, seat } = client.lobby.slots[slot];
  const label = { nobody: 'Add bot', bot: 'Remove bot', person: 'Remove' }[holder];
  const act = (): void =>
    client.send(holder === 'person' ? { type: 'remove', seat } : { type: 'bot', slot, wanted: holder === 'nobody' });
  // A person gets a button of their own, so that a press meant for the bot that they replaced cannot remove them.
  return (
    <button key={seat} aria-label={`${label}: P${slot + 1}`} onClick={act}>
      {label}
    </button>
  );
}
