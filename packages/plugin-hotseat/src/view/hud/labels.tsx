import type { Host, Point } from '@fourship/core/sim';
import { listen, stage, type Layer, type Moment } from '@fourship/core/view';
import { formatNumber, t } from '@fourship/kit/sim';
import { render } from 'preact';
import { briefing } from '../../sim/briefing.ts';
import { cargoMoved, DEEDS, type Deed } from '../../sim/state.ts';
import { ghostsInSight } from '../ghosts.ts';
import './hud.css';

interface Label extends Point {
  readonly text: string;
  readonly kind: string;
  age: number;
}

const LIFE_SECONDS = 1.1;

function describeAmount(deed: Deed, amount: number): string {
  if (deed === 'bank') return t('Banked {amount, number}', { amount });
  return formatNumber(deed === 'take' ? amount : -amount, { signDisplay: 'always' });
}

/** Words in the world: the names of ghosts, and amounts of cargo as they change hands. */
export default function createLabels(host: Host, root: HTMLElement): Layer {
  let amounts: Label[] = [];

  function draw(moment: Moment): void {
    const { names } = moment.run.get(briefing);
    const ghosts = ghostsInSight(moment).map(({ x, y, ghost }) => ({
      x,
      y,
      text: names[ghost.seat] ?? '',
      kind: `ghost p${ghost.seat + 1}`,
      age: 0,
    }));
    amounts = amounts.filter((label) => (label.age += moment.seconds / LIFE_SECONDS) < 1);
    const labels = [...ghosts, ...amounts].map(({ x, y, text, kind, age }) => {
      const at = host.get(stage).toScreen(x, y - 28 - 46 * age, { x: 0, y: 0 });
      const style = { translate: `${Math.round(at.x)}px ${Math.round(at.y)}px`, opacity: Math.min(1, 3 - 3 * age) };
      return (
        <bdi class={`hotseat-label ${kind}`} style={style} aria-hidden="true">
          {text}
        </bdi>
      );
    });
    render(labels, root);
  }

  function clear(): void {
    amounts = [];
    render(null, root);
  }

  return {
    draw,
    reset: clear,
    hide: clear,
    listeners: [
      listen(cargoMoved, (log) => {
        for (let index = 0; index < log.count; index++) {
          const { deed, amount, x, y } = log.at(index);
          if (amount > 0) amounts.push({ x, y, text: describeAmount(DEEDS[deed], amount), kind: DEEDS[deed], age: 0 });
        }
      }),
    ],
  };
}
