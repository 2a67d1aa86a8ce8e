import { openGame } from '../../support/game.ts';
import { openPhone, padLink } from '../../support/phones.ts';
import { startServer } from '../../support/server.ts';
import type { Tour } from '../tour.ts';

const PUBLIC_URL = 'https://play.example.org/';

export const phones: Tour = {
  name: 'the phones of a screen',
  screens: ['title', 'phones'],
  async go({ page, look, press }) {
    // With an address for others, the menus have a QR code to find room for.
    const server = await startServer({ args: ['--public-url', PUBLIC_URL] });
    try {
      await openGame(page, '', server.url);
      const link = (await padLink(page)).replace(PUBLIC_URL, `${server.url}/`);
      const phone = await openPhone(page.context().browser()!, link);
      await phone.shows('menu');
      await look('title', 'phone');
      await press('1 phone');
      await look('phones');
      await phone.close();
    } finally {
      await server.stop();
    }
  },
};
