import { autopilot, type Host, type RunObserver } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { draftFrame } from './follow-draft.ts';

/** In "Try it", answers the player's level-ups while they are at the sliders, so that the run is never left held. */
export default function pickWhileAway(host: Host): RunObserver {
  return (run) => {
    if (!draftFrame()) return undefined;
    const bots = run.pilots.slots.map(({ slot }) => run.get(autopilot)(slot));
    return {
      frame() {
        const { driver } = host.get(shell);
        if (!run.held || document.hasFocus()) return;
        for (const { slot } of run.pilots.present) {
          const pick = driver?.isHuman(slot) ? bots[slot].choose() : undefined;
          if (pick) driver?.send?.(pick);
        }
      },
    };
  };
}
