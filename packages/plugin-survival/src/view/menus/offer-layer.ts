import type { Driver, Host, Run } from '@fourship/core/sim';
import { shell, type Layer, type Screen } from '@fourship/core/view';
import { field, type Offer } from '../../contract/index.ts';
import { LevelUp, type LevelUpParams } from './level-up.tsx';

// It loads with this layer, so that the first offer of a run does not wait for the network.
const levelUpScreen: Screen<LevelUpParams> = {
  id: 'level-up',
  kind: 'prompt',
  load: () => Promise.resolve({ default: LevelUp }),
};

/** The first open offer, in join order, that a person at this screen can answer. */
function firstOffer(run: Run, driver: Driver): Offer | undefined {
  if (run.outcome !== 'running' || !driver.send) return undefined;
  for (const { slot } of run.pilots.present) {
    const offer = driver.isHuman(slot) ? run.get(field).offer(slot) : undefined;
    if (offer) return offer;
  }
  return undefined;
}

/** Keeps the level-up prompt in step with the run. New cards are a new prompt, so each gets the guard against mashing. */
export default function createOfferLayer(host: Host): Layer {
  let shown: { readonly offer: Offer; readonly close: () => void } | undefined;

  function hide(): void {
    shown?.close();
    shown = undefined;
  }

  return {
    reset: hide,
    hide,
    draw({ run, driver, backdrop }) {
      const offer = backdrop ? undefined : firstOffer(run, driver);
      if (offer?.slot === shown?.offer.slot && offer?.serial === shown?.offer.serial) return;
      hide();
      if (!offer) return;
      const params: LevelUpParams = { run, offer, send: (command) => driver.send?.(command) };
      shown = { offer, close: host.get(shell).open(levelUpScreen, params, { owner: offer.slot }) };
    },
  };
}
