import type { Driver, Host, Run } from '@fourship/core/sim';
import { shell, type Layer } from '@fourship/core/view';
import { currentLocale, signal } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import { field, type Offer } from '../../contract/index.ts';
import { LevelUp } from './level-up.tsx';

// It loads with this layer, so that the first offer of a run does not wait for the network.
const levelUpScreen = defineScreen('level-up', 'prompt', LevelUp);

/** The open offers that people at this screen can answer, by slot. */
function offersAt(run: Run, driver: Driver): Offer[] {
  if (run.outcome !== 'running' || !driver.send) return [];
  const people = run.pilots.slots.filter(({ slot, present }) => present && driver.isHuman(slot));
  return people.flatMap(({ slot }) => run.get(field).offer(slot) ?? []);
}

const keyOf = (offers: readonly Offer[]): string => offers.map(({ slot, serial }) => `${slot}:${serial}`).join();

/** Keeps the level-up prompt open for as long as anybody at this screen has cards to choose from. */
export default function createOfferLayer(host: Host): Layer {
  const offers = signal<readonly Offer[]>([]);
  let close: (() => void) | undefined;
  // An offer holds words, so it is taken again when the language changes.
  let locale = currentLocale();

  function hide(): void {
    close?.();
    close = undefined;
    offers.value = [];
  }

  return {
    reset: hide,
    hide,
    draw({ run, driver, backdrop }) {
      const open = backdrop ? [] : offersAt(run, driver);
      if (keyOf(open) === keyOf(offers.peek()) && locale === currentLocale()) return;
      locale = currentLocale();
      if (open.length === 0) return hide();
      offers.value = open;
      const owners = (): number[] => offers.value.map(({ slot }) => slot);
      close ??= host.get(shell).open(levelUpScreen, { run, driver, offers }, { owners });
    },
  };
}
