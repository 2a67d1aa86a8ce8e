import type { Host } from '@fourship/core/sim';
import { controls, shell } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { gameCrew } from '../input/crew.ts';
import { gameDevices } from '../input/devices.ts';
import { listControls } from '../input/list-controls.ts';

/** The ways to add a pilot without a pad, while there is room for them. */
export function AddPilotButtons({ host }: { host: Host }): VNode {
  const [crew, input, { connected, keyboard, scheme }] = [
    host.get(gameCrew),
    host.get(controls),
    host.get(gameDevices),
  ];
  const { arrows } = keyboard.sides;
  const keyboardHasRoom = connected.value.includes(arrows) && !crew.split && crew.players.length < crew.seats.length;

  function addArrows(): void {
    const player = input.addArrowsPlayer();
    if (player === undefined) return;
    const keys = [
      ...listControls(scheme, (action) => arrows.hint(action)),
      { label: t('Confirm'), control: arrows.hint('confirm') },
    ].map(({ label, control }) => t('{label}: {value}', { label, value: control }));
    host.get(shell).notify(t('{pilot} joined. {keys}', { pilot: pilotName(player), keys: keys.join(' · ') }));
  }

  function addBot(): void {
    crew.settle();
    const slot = crew.addBot();
    if (slot !== undefined) host.get(shell).notify(t('A bot plays {pilot}.', { pilot: pilotName(slot) }));
  }

  return (
    <>
      {keyboardHasRoom && <button onClick={addArrows}>{t('Add keyboard pilot')}</button>}
      {crew.seats.includes(undefined) && <button onClick={addBot}>{t('Add bot wingman')}</button>}
    </>
  );
}
