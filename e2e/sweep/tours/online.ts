import { CALM, publish } from '../../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { openGame, screenReady } from '../../support/game.ts';
import { startServer } from '../../support/server.ts';
import { expect } from '@playwright/test';
import { findTextFaults } from '../find-text-faults.ts';
import type { Tour } from '../tour.ts';

export const online: Tour = {
  name: 'the way into a room',
  screens: ['online', 'lobby', 'spectating'],
  async go({ page, look, press }) {
    const server = await startServer({ args: ['--public-url', 'https://play.example.org/games/fourship/'] });
    try {
      await publish(server.url, CALM);
      await openGame(page, 'mode=online', server.url);
      await look('online');
      await page.getByLabel('Room code').fill('CCCCCC');
      await press('Join');
      await page.getByText('There is no such room').waitFor();
      await look('online', 'refused');

      await press('Create a room');
      const code = await page.getByTestId('room-code').textContent();
      const guest = await page.context().newPage();
      await openGame(guest, `room=${code}`, server.url);
      await guest.getByLabel('Name of P2').fill('Wolfgang Mozart!');
      await press('Add bot: P3');
      await page.getByText('Wolfgang').waitFor();
      await guest.close();
      // The longest of the hulls' names, though this player has yet to buy it.
      await page
        .getByRole('option')
        .first()
        .evaluate((option) => void (option.textContent = 'Matriarch'));
      await look('lobby');
      await page.setViewportSize({ width: 640, height: 400 });
      expect(await page.evaluate(findTextFaults, '.lobby')).toEqual([]);

      await press('Remove bot: P3');
      await press('Start');
      await page.getByTestId('ping').waitFor();
      await look(null, 'room');
      await page.keyboard.press('Escape');
      await press('Room');
      await look('lobby', 'flying');
      await press('Back to the run');
      await screenReady(page, 'pause');
      await press('Resume');

      const openInNewTab = async (query: string) => {
        await page.evaluate(() => sessionStorage.clear());
        await openGame(page, query, server.url);
      };
      await openInNewTab(`room=${code}&watch=1`);
      await look('spectating');
      await openInNewTab(`room=${code}`);
      await page.getByTestId('ping').waitFor();
      await server.stop();
      await page.getByText('Reconnecting').waitFor();
      await look(null, 'reconnecting');
    } finally {
      await server.stop();
    }
  },
};
