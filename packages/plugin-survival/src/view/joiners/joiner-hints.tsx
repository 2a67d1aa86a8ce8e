import type { Host } from '@fourship/core/sim';
import { controls, type Layer } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import { drawnWhenChanged, hudRegions } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { art, field } from '../../contract/index.ts';
import './joiners.css';
import { chooseAction, mayChoose } from './joiners.ts';

interface Hint {
  readonly slot: number;
  readonly hull: string;
  readonly outline: string;
  readonly button: string;
}

function JoinerHints({ hints }: { readonly hints: readonly Hint[] }): JSX.Element {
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
            <kbd>{button}</kbd> {t('change ship')}
          </span>
        </p>
      ))}
    </div>
  );
}

/** Tells each joiner which hull they fly, and how to choose another, for as long as they can. */
export default function createJoinerHints(host: Host, root: HTMLElement): Layer {
  return drawnWhenChanged(host.get(hudRegions).place(root, 'hints'), JoinerHints, (moment) => {
    const { run } = moment;
    const joiners = run.pilots.present.filter(({ slot }) => mayChoose(moment, slot));
    if (joiners.length === 0 || run.held) return undefined;
    const hints = joiners.map(({ slot }) => {
      const { hull } = run.get(field).readout(slot);
      const button = host.get(controls).hint(chooseAction(host, slot), slot);
      return { slot, hull: hull.name, outline: host.get(art).outline(hull), button };
    });
    return { hints };
  });
}
