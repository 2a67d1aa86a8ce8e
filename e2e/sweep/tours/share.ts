import { openGame, screenReady } from '../../support/game.ts';
import { flyToResults, watchShortRun } from '../../support/share.ts';
import type { Tour } from '../tour.ts';

export const share: Tour = {
  name: 'sharing a run, and trying to beat it',
  screens: ['share', 'beat-offer', 'results', 'shared-links', 'link-opening'],
  async go({ page, look, enter, press }) {
    await openGame(page, 'run=2345');
    await look('link-opening');
    await press('Close');
    await watchShortRun(page);
    await press('Share');
    await look('share');
    await press('Make a link');
    await page.getByTestId('share-link').waitFor();
    await look('share', 'with a link');
    for (const name of ['Back', 'Beat this']) await press(name);
    await look('beat-offer');
    await press(/^From \d/);
    await flyToResults(page);
    await look('results', 'of a challenge');
    await press('Back to title');
    await screenReady(page, 'title');
    await enter('Shared links');
    await page.getByTestId('shared-link').waitFor();
    await look('shared-links');
  },
};
