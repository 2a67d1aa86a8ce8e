import { openGame, stepFrames } from '../../support/game.ts';
import { quitToTitle } from '../../support/replays.ts';
import type { Tour } from '../tour.ts';

export const replays: Tour = {
  name: 'the replays and their viewer',
  screens: ['replays', 'replay-viewer'],
  async go({ page, look, press }) {
    await openGame(page, 'mode=mission&seed=1&bots=3');
    await stepFrames(page, 400);
    await quitToTitle(page);
    await press('Replays');
    await page.getByTestId('replay-run').waitFor();
    await look('replays');
    await press(/^Watch/);
    await press('Pause');
    await look('replay-viewer');
  },
};
