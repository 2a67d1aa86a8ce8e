import { TICKS_PER_SECOND, type Host, type Run } from '@fourship/core/sim';
import type { Layer } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { hudRegions } from '@fourship/kit/view';
import { board } from '../sim/board.ts';
import './status.css';

/** What the crew is asked to do, or nothing. */
export function statusOf(run: Run): string {
  const { quest, rows } = run.get(board);
  if (quest.row < 0 || run.outcome !== 'running' || run.held) return '';
  const { name, seconds } = rows[quest.row];
  const left = Math.ceil(seconds - (run.time - quest.since) / TICKS_PER_SECOND);
  return t('{task} · {seconds} s', { task: t(name), seconds: left });
}

/** One line, over a bar of how far the objective has got. */
export default function createStatus(host: Host, root: HTMLElement): Layer {
  const line = host.get(hudRegions).place(root, 'banner').appendChild(document.createElement('strong'));
  line.className = 'objective-status';
  line.dataset.testid = 'objective';
  let shown: string | undefined;
  return {
    draw({ run }) {
      const text = statusOf(run);
      const fill = `${Math.round(run.get(board).quest.progress * 100)}%`;
      if (shown === text + fill) return;
      shown = text + fill;
      Object.assign(line, { textContent: text, hidden: text === '' });
      line.style.setProperty('--fill', fill);
    },
  };
}
