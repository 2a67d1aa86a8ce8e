import { enterPar, finishedRunIsKept, flyToResults, shortenDaily } from '../../support/boards.ts';
import { openGame, screenReady } from '../../support/game.ts';
import { startServer } from '../../support/server.ts';
import type { Tour } from '../tour.ts';

export const boards: Tour = {
  name: 'the boards',
  screens: ['boards', 'board-entry', 'board-rename', 'results'],
  async go({ page, look, press }) {
    const server = await startServer();
    try {
      await shortenDaily(server);
      enterPar(server, 'W'.repeat(24));
      await openGame(page, 'mode=daily', server.url);
      await flyToResults(page, 'KeyD');
      await look('results', 'board');
      await finishedRunIsKept(page);
      await openGame(page, 'board=daily', server.url);
      await page.getByTestId('finished-row').waitFor();
      await look('boards', 'not entered');
      await press('Enter on the board');
      await page.getByRole('textbox', { name: 'Name' }).fill('Wolfgang Mozart!');
      await press('Done');
      await look('board-entry');
      await press('Send');
      await page.getByText('Your run is on the board').waitFor();
      await press('See the board');
      await screenReady(page, 'boards');
      await press('Build');
      await look('boards');
      await press('Yours');
      await press('Rename');
      await screenReady(page, 'board-rename');
      await press(/^Name:/);
      await look('board-rename');
    } finally {
      await server.stop();
    }
  },
};
