import type { Host } from '@fourship/core/sim';
import { controls, type Layer } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { hudRegions } from '@fourship/kit/view';
import { art, field } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import { drawnWhenChanged } from '../drawn-when-changed.ts';
import './hull-hints.css';
import { maySwitch, switchAction } from './switch-hulls.ts';

interface Hint {
  readonly slot: number;
  readonly hull: string;
  readonly outline: string;
  readonly button: string;
}

function HullHints({ hints }: { readonly hints: readonly Hint[] }): JSX.Element {
  return (
    <div class="hull-hints">
      {hints.map(({ slot, hull, outline, button }) => (
        <p key={slot} class={`p${slot + 1}`} data-testid={`hull-hint-${slot + 1}`}>
          <svg viewBox="-13 -13 26 26" aria-hidden="true">
            <path d={outline} transform="rotate(-90)" />
          </svg>
          <b>
            {pilotName(slot)} {t(hull)}
          </b>
          <span>
            <kbd>{button}</kbd> {t('next hull')}
          </span>
        </p>
      ))}
    </div>
  );
}

/** Tells each joiner which hull they fly, and how to take the next, for as long as they can. */
export default function createHullHints(host: Host, root: HTMLElement): Layer {
  return drawnWhenChanged(host.get(hudRegions).place(root, 'hints'), HullHints, ({ run }) => {
    const joiners = run.pilots.present.filter(({ slot }) => maySwitch(run, slot));
    if (joiners.length === 0 || run.held) return undefined;
    const hints = joiners.map(({ slot }) => {
      const { hull } = run.get(field).readout(slot);
      const button = host.get(controls).hint(switchAction(host, slot), slot);
      return { slot, hull: hull.name, outline: host.get(art).outline(hull), button };
    });
    return { hints };
  });
}
