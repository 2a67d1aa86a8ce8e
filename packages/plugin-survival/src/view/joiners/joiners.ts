import { ticksIn, type Driver, type Frame, type Host, type Run, type RunObserver } from '@fourship/core/sim';
import { controls, shell, type Screen } from '@fourship/core/view';
import { signal, t } from '@fourship/kit/sim';
import { Button, field } from '../../contract/index.ts';
import type { JoinersParams } from './choosers.ts';

/** A joiner may open their choices for this long. Then the button is only itself again. */
const OPEN_TICKS = ticksIn(12);

const joinersScreen: Screen<JoinersParams> = {
  id: 'joiners',
  kind: 'prompt',
  load: () => import('./joiners-prompt.tsx'),
};

interface Person {
  /** The game time until which they may choose. */
  closesAt: number;
  /** Whether their button was down last tick. It starts true, so the press that joined them opens nothing. */
  pressing: boolean;
}

/** A driver may replace its run, as a room's does to resync, and that makes nobody a joiner again. */
const peopleByDriver = new WeakMap<Driver, Map<number, Person>>();

/** Whether this pilot's button opens their choices now. */
export function mayChoose({ run, driver }: { readonly run: Run; readonly driver: Driver }, slot: number): boolean {
  return run.outcome === 'running' && run.time < (peopleByDriver.get(driver)?.get(slot)?.closesAt ?? 0);
}

/** The action whose button opens them. Some devices have nothing to reload with. */
export function chooseAction(host: Host, slot: number): 'reload' | 'interact' {
  const devices = host.get(controls);
  const hasNone = devices.deviceOf(slot) === 'arrows' || devices.hint('reload', slot) === t('Automatic');
  return hasNone ? 'interact' : 'reload';
}

/** The slots of the people at this screen, in order. */
function humansOf(driver: Driver): number[] {
  return driver.run.pilots.slots.filter(({ slot, present }) => present && driver.isHuman(slot)).map(({ slot }) => slot);
}

/** Lets whoever joins a run at this screen choose their name, hull and gun, while the others fly on. */
export default function followJoiners(host: Host): RunObserver {
  return (run) => {
    const { driver } = host.get(shell);
    if (!driver?.send || run.revision('survival') === 0) return undefined;
    // Those who are here at the start have had their choice, even if they reclaim their ship only later.
    const isPerson = (slot: number): boolean =>
      run.pilots.slots[slot].present && (!run.pilots.slots[slot].bot || driver.isHuman(slot));
    const hasChosen = (slot: number): boolean => isPerson(slot) && !(driver.droppedIn && driver.isHuman(slot));
    const founders = run.pilots.slots.map(({ slot }) => slot).filter(hasChosen);
    const people =
      peopleByDriver.get(driver) ?? new Map(founders.map((slot) => [slot, { closesAt: 0, pressing: true }]));
    peopleByDriver.set(driver, people);
    const choosing = signal<readonly number[]>([]);
    let close: (() => void) | undefined;

    function setChoosing(slots: readonly number[]): void {
      if (slots.join() === choosing.peek().join() || !driver) return;
      choosing.value = slots;
      if (slots.length === 0) return close?.();
      const onClose = (): void => void ([close, choosing.value] = [undefined, []]);
      const options = { owners: () => choosing.value, standIn: true, onClose };
      close ??= host.get(shell).open(joinersScreen, { driver, choosing, done }, options);
    }

    function done(slot: number): void {
      people.set(slot, { closesAt: 0, pressing: true });
      setChoosing(choosing.peek().filter((other) => other !== slot));
    }

    function wantsToChoose(slot: number, { inputs }: Frame): boolean {
      const person = people.get(slot) ?? { closesAt: run.time + OPEN_TICKS, pressing: true };
      people.set(slot, person);
      if (choosing.peek().includes(slot)) person.closesAt = run.time + OPEN_TICKS;
      if (run.time >= person.closesAt) return false;
      const wasPressing = person.pressing;
      const input = inputs[slot];
      if (input) person.pressing = Boolean(input.buttons & Button[chooseAction(host, slot)]);
      return choosing.peek().includes(slot) || (person.pressing && !wasPressing);
    }

    return {
      frame(frame) {
        const humans = humansOf(driver);
        for (const slot of people.keys()) if (!isPerson(slot)) people.delete(slot);
        const wanting = humans.filter((slot) => wantsToChoose(slot, frame));
        // Cards come first, since only one prompt can be answered at a time. The button works again afterwards.
        const hasCards = wanting.length > 0 && humans.some((slot) => run.get(field).offer(slot));
        setChoosing(hasCards ? [] : wanting);
      },
      end: () => setChoosing([]),
    };
  };
}
