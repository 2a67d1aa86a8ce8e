import type { Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { tide } from '../sim/tide.ts';

export default function createGauge(_host: Host, root: HTMLElement): Layer {
  const meter = document.createElement('meter');
  const label = root.appendChild(document.createElement('label'));
  label.append('Tide ', meter);
  Object.assign(label.style, { position: 'absolute', left: 'calc(var(--safe-left) + 1rem)', top: '25%' });
  return {
    draw({ run }) {
      const height = Math.round(run.state(tide).height * 50) / 50;
      if (meter.value !== height) meter.value = height;
    },
  };
}
