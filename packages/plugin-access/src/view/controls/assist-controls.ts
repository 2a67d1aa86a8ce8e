import type { Host, Run } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { effect } from '@fourship/kit/sim';
import { settingValues, type ControlAssist, type Holder } from '@fourship/kit/view';
import { assisted, cruise, EVERYBODY, hand, toggles } from '../settings.ts';
import { accessState } from '../state.ts';
import { abilitiesOf, bitsOf, type Abilities } from './abilities.ts';
import { keepCourse } from './keep-course.ts';
import { mouseAlone } from './mouse-alone.ts';
import type { Mouse } from './mouse.ts';
import { oneHand } from './one-hand.ts';
import { toggleHolds } from './toggle-holds.ts';

/** One thumb cannot steer and hold a button too, so what is held for a teammate is held for it while one is down. */
function holdForTeammates({ buttons }: Abilities, runOf: () => Run | undefined): ControlAssist {
  const rescues = bitsOf(buttons.filter(({ held, needsCrew }) => held && needsCrew));
  return {
    input(input, { slot }) {
      const needed = runOf()?.pilots.present.some((pilot) => pilot.down && pilot.slot !== slot);
      return needed ? { ...input, buttons: input.buttons | rescues } : input;
    },
  };
}

/** A pad that has not joined may be about to be that pilot's, and they must be able to join with it. */
function onlyFor(chosen: number, assist: ControlAssist): ControlAssist {
  const applies = ({ slot = chosen }: Holder): boolean => chosen === EVERYBODY || slot === chosen;
  return {
    bindings: (stock, holder) => (applies(holder) ? assist.bindings?.(stock, holder) : undefined) ?? stock,
    input: (input, flyer) => (applies(flyer) ? assist.input?.(input, flyer) : undefined) ?? input,
    hint: (action, holder) => (applies(holder) ? assist.hint?.(action, holder) : undefined),
  };
}

/** Keeps the assists that are in force as the settings say. */
export function assistControls(host: Pick<Host, 'get' | 'all'>, mouse: Mouse): void {
  const [values, { assists, toggled }, abilities] = [host.get(settingValues), host.get(accessState), abilitiesOf(host)];
  const runOf = (): Run | undefined => host.get(shell).driver?.run;
  // A room replaces its run at each resync or reconnection, and that must not let go of anything.
  const whichRun = (): unknown => host.get(shell).driver?.runId ?? runOf();

  effect(() => {
    const side = values.get(hand);
    // Clicks from before the mouse flew the ship mean nothing.
    mouse.read();
    toggled.clear();
    // The mouse comes after the course, as a pointer that rests on the ship must stop it.
    const wanted = [
      values.get(cruise) && keepCourse(whichRun),
      side === 'mouse' && mouseAlone(mouse, abilities),
      (side === 'left' || side === 'right') && oneHand(side, abilities),
      values.get(toggles) && toggleHolds(abilities, toggled, whichRun),
      side !== 'both' && holdForTeammates(abilities, runOf),
    ];
    assists.value = wanted.flatMap((assist) => (assist ? onlyFor(values.get(assisted), assist) : []));
  });
}
