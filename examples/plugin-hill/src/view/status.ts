import { TICKS_PER_SECOND, type Host } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { hudRegions } from '@fourship/kit/view';
import { currentHill, HILLS_TO_WIN, holdTime, score } from '../sim/hold-hill.ts';

/** One line that says which hill this is, and what to do about it. */
export default function createStatus(host: Host, root: HTMLElement): Layer {
  const line = host.get(hudRegions).place(root, 'banner').appendChild(document.createElement('strong'));
  return {
    draw({ run }) {
      const { taken, held } = run.state(score);
      const seconds = Math.ceil(run.tuned(holdTime) - held / TICKS_PER_SECOND);
      const values = { hill: taken + 1, hills: HILLS_TO_WIN, seconds };
      const text =
        currentHill(run).holders.length > 0
          ? t('Hold hill {hill} of {hills} for {seconds} s', values)
          : t('Fly to hill {hill} of {hills}', values);
      line.hidden = run.outcome !== 'running';
      if (line.textContent !== text) line.textContent = text;
    },
  };
}
