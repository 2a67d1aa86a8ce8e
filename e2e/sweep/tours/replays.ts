import { openGame, stepFrames } from '../../support/game.ts';
import { quitToTitle } from '../../support/replays.ts';
import type { Tour } from '../tour.ts';

export const replays: Tour = {
  name: 'Continue, the replays and their viewer',
  screens: ['replays', 'replay-viewer', 'get-ready'],
  async go({ page, pads, look, enter, press }) {
    await openGame(page, 'mode=mission&seed=1&bots=3');
    // The pad takes a bot's place, and its ship is still unclaimed after Continue, so no count runs down.
    await page.keyboard.down('KeyD');
    await stepFrames(page, 5);
    await page.keyboard.up('KeyD');
    await pads.plug(0);
    await pads.press(0, 'A');
    await stepFrames(page, 400);
    await page.keyboard.press('Escape');
    for (const name of ['Save and quit', /^Continue/]) await press(name);
    await look('get-ready');
    await press(/^Resume/);
    await quitToTitle(page);
    await enter('Replays');
    await page.getByTestId('replay-run').waitFor();
    await look('replays');
    await press(/^Watch/);
    await press('Pause');
    await look('replay-viewer');
  },
};
