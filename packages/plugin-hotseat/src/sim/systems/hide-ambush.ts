import {
  defineCommand,
  FourshipError,
  isLive,
  type CommandHandler,
  type CommandType,
  type Pilot,
  type TickContext,
} from '@fourship/core/sim';
import { msg } from '@fourship/kit/sim';
import { Button } from '@fourship/plugin-survival/contract';
import * as z from 'zod/mini';
import { briefing } from '../briefing.ts';
import { gapTo } from '../geometry.ts';
import { ambushMarked, sortieState } from '../state.ts';
import { beaconReach } from './bank-cargo.ts';
import { ambushRadius } from './spring-ambushes.ts';

/** How long the button is held. It also confirms in menus, so a press that lingers must hide nothing. */
export const HOLD_TICKS = 24;

/** Why a pilot cannot hide an ambush here and now, unless they can. */
export function whyNotHide({ get, state, tuned }: TickContext, pilot: Readonly<Pilot>): string | undefined {
  const { hiddenAt, roundsLeft } = state(sortieState);
  if (hiddenAt >= 0) return msg('Ambush hidden');
  if (roundsLeft === 0) return msg('No ambush in the final round');
  if (!isLive(pilot)) return msg('No ambush while down');
  // Some of every beacon stays safe to reach.
  const clearance = Math.max(tuned(ambushRadius), tuned(beaconReach));
  return gapTo(pilot, get(briefing).sector.beacons) < clearance ? msg('Too near a beacon') : undefined;
}

function hide({ get, state, events, time }: TickContext, pilot: Pilot): void {
  const [x, y] = [Math.round(pilot.x), Math.round(pilot.y)];
  Object.assign(state(sortieState), { hiddenAt: time, hiddenX: x, hiddenY: y, holdTicks: 0 });
  Object.assign(events(ambushMarked).add(), { owner: get(briefing).seat, x, y });
}

/** Hides the ambush at once, for a tap or a click on the HUD. */
export const hideCommand: CommandType<null> = defineCommand('hotseat.hide', 'pilot', z.null());

/** Carries out `hideCommand`. */
export const hideHandler: CommandHandler = hideCommand.handle((context, _data, pilot) => {
  if (!pilot) return;
  const reason = whyNotHide(context, pilot);
  if (reason !== undefined) throw new FourshipError(`${reason}.`, { code: 'cannot-hide' });
  hide(context, pilot);
});

/** Holding the interact button hides the sortie's one ambush where the pilot is. */
export function hideAmbush(context: TickContext): void {
  const sortie = context.state(sortieState);
  for (const pilot of context.pilots.present) {
    const holding =
      (context.input(pilot.slot).buttons & Button.interact) !== 0 && whyNotHide(context, pilot) === undefined;
    sortie.holdTicks = holding ? sortie.holdTicks + 1 : 0;
    if (sortie.holdTicks >= HOLD_TICKS) hide(context, pilot);
  }
}
