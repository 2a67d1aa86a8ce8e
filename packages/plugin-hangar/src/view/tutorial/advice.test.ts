import { couch } from '@fourship/core/view';
import { startTestGame } from '@fourship/kit/testing';
import { togglesHolds } from '@fourship/kit/view';
import survival from '@fourship/plugin-survival/sim';
import { expect, test } from 'vitest';
import hangar from '../../sim/index.ts';
import { LESSONS } from '../../sim/lessons.ts';
import { beginLesson } from '../../sim/teach.ts';
import { adviceFor } from './advice.ts';

test.each([
  [false, 'hold the button.'],
  [true, 'press the button once.'],
])('when holds are toggles is %s, the lesson on reviving says to %s', async (toggled, words) => {
  const provides = [togglesHolds.provide(() => () => toggled)];
  const { host, shell } = await startTestGame({ sim: [survival, hangar], provides });
  host.get(couch).start({ scenario: 'tutorial', solo: true });
  const { run } = shell.driver!;
  beginLesson(
    run,
    LESSONS.findIndex(({ id }) => id === 'revive'),
  );
  expect(adviceFor(host, run).words).toBe(`Fly to your wingman’s wreck, and ${words}`);
});
