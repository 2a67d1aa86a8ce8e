import type { Host } from '@fourship/core/sim';
import { controls, shell } from '@fourship/core/view';
import type { VNode } from 'preact';
import { gameCrew } from '../input/crew.ts';
import { useChanges } from './use-changes.ts';

/** The ways to add a pilot without a pad, while there is room for them. */
export function AddPilotButtons({ host }: { host: Host }): VNode {
  const [crew, input] = [host.get(gameCrew), host.get(controls)];
  useChanges((listener) => input.onChange(listener));
  const keyboardHasRoom = crew.playerOf('arrows') === undefined && crew.players.length < crew.seats.length;

  function addArrows(): void {
    const player = input.addArrowsPlayer();
    if (player === undefined) return;
    const [move, warp, decoy, confirm] = (['move', 'warp', 'decoy', 'confirm'] as const).map((action) =>
      input.hint(action, player),
    );
    host
      .get(shell)
      .notify(`P${player + 1} joined. Move: ${move} · Warp: ${warp} · Decoy: ${decoy} · Confirm: ${confirm}`);
  }

  function addBot(): void {
    const slot = crew.addBot();
    if (slot !== undefined) host.get(shell).notify(`A bot flies P${slot + 1}.`);
  }

  return (
    <>
      {keyboardHasRoom && <button onClick={addArrows}>Add keyboard pilot</button>}
      {crew.seats.includes(undefined) && <button onClick={addBot}>Add bot wingman</button>}
    </>
  );
}
