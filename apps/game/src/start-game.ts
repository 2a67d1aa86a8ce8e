import { t } from '@fourship/kit/sim';
import { composeGame, type GameOptions } from './compose-game.ts';
import { endEarlyTitle } from './early-title/early-title.ts';
import { startLanguage } from './language/start-language.ts';
import { launch } from './launch.ts';
import { explain } from './loop/plugin-faults.ts';
import { createPage, showFailure } from './page.ts';
import './styles/fonts.css';
import './styles/index.css';
import { wearBrand } from './wear-brand.ts';

/** Fills the page with the game. If it cannot start, the page says why. */
export async function startGame(options: GameOptions): Promise<void> {
  wearBrand(document.documentElement);
  const page = createPage();
  const query = new URLSearchParams(location.search);
  try {
    const language = await startLanguage(options.languages);
    await launch(await composeGame(options, page, query, language), query);
  } catch (error) {
    endEarlyTitle();
    showFailure(page, explain(t('Something went wrong. Reload the page, or try another browser.'), error));
  }
}
