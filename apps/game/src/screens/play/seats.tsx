import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { optionsOfPilot, PilotPane } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { gameCrew } from '../../input/crew.ts';
import { pluginFaults } from '../../loop/plugin-faults.ts';
import { AddPilotButtons } from '../add-pilot-buttons.tsx';
import { describeSeat } from '../describe-seat.ts';
import { MenuPanels } from '../menu-panels.tsx';

interface SeatProps {
  readonly host: Host;
  readonly slot: number;
}

function PlayerSeat({ host, slot }: SeatProps): VNode {
  const [crew, devices, faults] = [host.get(gameCrew), host.get(controls), host.get(pluginFaults)];
  const options = optionsOfPilot(host, slot, (plugin, call) => faults.guard(plugin, call));
  return (
    <PilotPane host={host} player={slot} slot={slot} options={options.filter(({ choices }) => choices.length > 1)}>
      <span class="muted">
        {describeSeat(host, slot)}{' '}
        {crew.players.length > 1 && devices.deviceOf(slot) !== 'touch' && <kbd>{devices.hint('confirm', slot)}</kbd>}
      </span>
      {slot !== crew.players[0] && (
        <button
          data-back
          aria-label={t('Leave as {pilot}', { pilot: pilotName(slot) })}
          onClick={() => crew.remove(slot)}
        >
          {t('Leave')}
        </button>
      )}
    </PilotPane>
  );
}

/** A bot's seat, or a free one. The ways to add a pilot are in the first that is free, and plugins' in the last. */
function OtherSeat({ host, slot }: SeatProps): VNode {
  const [crew, pilot] = [host.get(gameCrew), pilotName(slot)];
  const isFree = crew.seats[slot] === undefined;
  return (
    <section class={`other-seat p${slot + 1}`} data-free={isFree || undefined} aria-label={pilot}>
      <p>
        <strong>{pilot}</strong> {isFree && <kbd class="pad">{host.get(controls).joinButton}</kbd>}{' '}
        {isFree ? t('to join') : t('Bot')}
      </p>
      {!isFree && (
        <button aria-label={t('Remove {pilot}', { pilot })} onClick={() => crew.remove(slot)}>
          {t('Remove')}
        </button>
      )}
      {slot === crew.seats.indexOf(undefined) && <AddPilotButtons host={host} />}
      {slot === crew.seats.lastIndexOf(undefined) && <MenuPanels host={host} menu="play" />}
    </section>
  );
}

/** The four places on the couch, with a pane for each player. */
export function Seats({ host }: { readonly host: Host }): VNode {
  return (
    <div class="play-seats">
      {host.get(gameCrew).seats.map((seat, slot) => {
        const Seat = seat?.kind === 'player' ? PlayerSeat : OtherSeat;
        return <Seat key={slot} host={host} slot={slot} />;
      })}
    </div>
  );
}
