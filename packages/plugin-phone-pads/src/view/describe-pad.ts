import type { Host } from '@fourship/core/sim';
import { cssColour, PILOT_COLOURS, preferences, shell } from '@fourship/core/view';
import { currentLocale, pilotName, t } from '@fourship/kit/sim';
import {
  actions,
  AIM_STICK,
  pilotGauges,
  type ButtonAction,
  type PilotGauges,
  type Situation,
} from '@fourship/kit/view';
import type { PadView } from '../protocol/pad-view.ts';
import { wordsIn } from '../protocol/words.ts';
import { mirrorField, mirrorPrompt } from './mirror-screen.ts';

/** Where the holder of one phone stands. */
export interface Standing {
  readonly player: number | undefined;
  readonly slot: number | undefined;
  readonly situation: Situation;
  /** They may be told of the run. */
  readonly privy: boolean;
}

/** The build's buttons. */
export function actionsOf(host: Host): ButtonAction[] {
  return host.all(actions).filter((action) => action !== AIM_STICK);
}

function gaugesOf(host: Host, { slot, privy }: Standing): PilotGauges & { readonly down?: boolean } {
  const { driver } = host.get(shell);
  if (!driver || slot === undefined || !privy || !driver.isHuman(slot)) return {};
  const { present, down } = driver.run.pilots.slots[slot];
  if (!present) return {};
  return host.all(pilotGauges).reduce<PilotGauges & { down: boolean }>(
    (all, read) => {
      const more = read(driver.run, slot);
      return { ...all, ...more, ready: { ...all.ready, ...more?.ready } };
    },
    { down },
  );
}

function modeOf({ player, situation: { flying, screen } }: Standing, choosing: boolean): PadView['mode'] {
  if (player === undefined) return 'seatless';
  if (flying) return 'fly';
  if (choosing) return 'choose';
  return screen ? 'menu' : 'wait';
}

/** All that one phone should show now. */
export function describePad(host: Host, standing: Standing): PadView {
  const { player, privy, situation } = standing;
  const { screen } = player === undefined || situation.flying ? { screen: undefined } : situation;
  const buttons = actionsOf(host).filter(({ touch }) => touch !== 'none');
  const { health, ready = {}, down = false } = gaugesOf(host, standing);
  const choice = privy && screen?.kind === 'prompt' ? mirrorPrompt(screen.element) : null;
  const slot = standing.slot ?? player;
  return {
    language: { locale: currentLocale(), words: wordsIn(t) },
    controls: {
      aims: host.all(actions).includes(AIM_STICK),
      actions: buttons.map(({ bit, label, touch }) => ({
        bit,
        label: t(label),
        thumb: touch === 'left' ? touch : 'right',
      })),
      flashes: host.get(preferences).flashes,
    },
    pilot: slot === undefined ? null : { name: pilotName(slot), colour: cssColour(PILOT_COLOURS[slot]) },
    mode: modeOf(standing, choice !== null),
    health: health ? [Math.ceil(health.now), Math.ceil(health.most)] : null,
    down,
    // In twentieths, so that a slow recharge is a few messages.
    ready: buttons.map(({ id }) => Math.floor((Object.hasOwn(ready, id) ? ready[id] : 1) * 20) * 5),
    choice,
    field: screen?.field && (privy || screen.kind === 'menu') ? mirrorField(screen.field) : null,
  };
}
