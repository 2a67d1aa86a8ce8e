import { joinCommand, type Host, type Run } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { drawnWhenChanged, hudRegions } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { LESSONS } from '../../sim/lessons.ts';
import { needsWreck } from '../../sim/teach.ts';
import { adviceFor, type Advice } from './advice.ts';
import './coach.css';
import { SCRIPT } from './script.ts';

function Coach({ lesson, done, words, control }: Advice): JSX.Element {
  const { id, goal } = LESSONS[lesson];
  return (
    <div class="coach" role="status" data-testid="coach" data-lesson={id} data-passed={done === goal || undefined}>
      <ol aria-label={t('Lessons')}>
        {LESSONS.map((other, index) => (
          <li key={other.id} aria-current={index === lesson ? 'step' : undefined}>
            {t(SCRIPT[other.id].title)}
          </li>
        ))}
      </ol>
      <p>
        {control !== undefined && <kbd>{control}</kbd>} {t(words)}{' '}
        {goal > 1 && done < goal && <b>{`${done}/${goal}`}</b>}
      </p>
    </div>
  );
}

/** Says what to do next, with the control for the device in hand, and calls in the wingman who is to be revived. */
export default function createCoach(host: Host, root: HTMLElement): Layer {
  let calledFor: Run | undefined;
  return drawnWhenChanged(
    host.get(hudRegions).place(root, 'banner'),
    Coach,
    ({ run, driver }: Moment): Advice | undefined => {
      if (run.outcome !== 'running') return undefined;
      if (needsWreck(run) && calledFor !== run) {
        calledFor = run;
        driver.send?.(joinCommand.create({ slot: 1, bot: true, screen: run.pilots.present[0].screen }));
      }
      return adviceFor(host, run);
    },
  );
}
