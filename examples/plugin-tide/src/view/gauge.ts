import type { Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { effect, t } from '@fourship/kit/sim';
import { hudRegions } from '@fourship/kit/view';
import { tide } from '../sim/tide.ts';

export default function createGauge(host: Host, root: HTMLElement): Layer {
  const meter = document.createElement('meter');
  const label = host.get(hudRegions).place(root, 'left').appendChild(document.createElement('label'));
  effect(() => label.replaceChildren(t('Tide'), ' ', meter));
  return {
    draw({ run }) {
      const height = Math.round(run.state(tide).height * 50) / 50;
      if (meter.value !== height) meter.value = height;
    },
  };
}
