import { encodeFrames } from '@fourship/core/sim';
import { openedMatch, withRound } from '../../../packages/plugin-hotseat/src/sim/match/match.fixture.ts';
import { openGame, stepUntil } from '../../support/game.ts';
import { fileOf, importFile } from '../../support/hotseat.ts';
import type { Tour } from '../tour.ts';

const SCREENS = [
  'setup',
  'order',
  'handoff',
  'countdown',
  'opening',
  'countdown-overlay',
  'debrief',
  'settlement',
  'ai',
  'ai-overlay',
  'scoreboard',
  'routes',
  'podium',
];

/** A match of three short rounds, after a first in which the seats have raced each other to the same caches. */
function shortMatch() {
  const tunables = { ROUNDS: 3, SORTIE_SECONDS: 2, EXTRA_CARDS: 0, WRECK_CARGO: 200 };
  const opened = openedMatch({ seats: 'Wilhelmina,ai,ai,ai', order: [1, 0, 2, 3], tunables });
  const deed = (name: 'take' | 'down' | 'bank', time: number, subject = 0) => ({ deed: name, time, subject });
  // Ghosts' names follow them under whatever they pass, so these are out of sight.
  const reports = [0, 1, 2, 3].map((seat) => ({
    route: [900, 900],
    ledger: [
      deed('take', 9 - seat),
      deed('take', 10, seat + 1),
      deed('down', 11),
      deed('bank', 12),
      deed('take', 13, 5),
    ],
  }));
  const match = withRound(opened, ...reports);
  return fileOf({ match, flown: match.reports.map(() => encodeFrames([])), flight: [] });
}

export const hotseat: Tour = {
  name: 'a hotseat match',
  screens: SCREENS.map((screen) => `hotseat.${screen}`),
  async go({ page, look, press }) {
    const windTo = (id: string | null) => stepUntil(page, ({ screen }) => screen === (id && `hotseat.${id}`));
    const lookAt = async (id: string, view?: string) => {
      await windTo(id);
      await look(`hotseat.${id}`, view);
    };
    await openGame(page, 'mode=hotseat&seats=Wilhelmina,Bo,ai,ai&seed=1');
    await page.evaluate(() => void (window.timeStands = true));
    await lookAt('order');
    await press('Begin');
    await lookAt('handoff');
    await press('Ready');
    await lookAt('countdown');
    for (const step of ['hull', 'weapon', 'zone']) {
      await lookAt('opening', step);
      await page.locator('.screen .card').first().dispatchEvent('click');
    }
    await lookAt('opening', 'review');

    await openGame(page, 'mode=hotseat');
    await page.evaluate(() => void (window.timeStands = true));
    await lookAt('setup');
    await importFile(page, 'short.hotseat.json', shortMatch());
    await look('hotseat.ai');
    await lookAt('settlement');
    await lookAt('countdown-overlay');
    await windTo(null);
    await look(null, 'sortie');
    for (const id of ['debrief', 'ai-overlay', 'scoreboard']) await lookAt(id);
    await press('Next round');
    await lookAt('routes');
    await press('To the podium');
    await lookAt('podium');
  },
};
