import { messageOf, type PluginInfo, type SimPlugin } from '@fourship/core/sim';
import type { ViewPlugin } from '@fourship/core/view';
import { composeGame } from './compose-game.ts';
import { launch } from './launch.ts';
import { createPage, showFailure } from './page.ts';
import './styles/index.css';

/** What a game is made from. */
export interface GameOptions {
  /** The plugins' `./sim` entries. */
  readonly sim: readonly SimPlugin[];
  /** Their `./view` entries. */
  readonly view: readonly ViewPlugin[];
  readonly manifest?: readonly PluginInfo[];
  /** Where `fourship serve` runs. Left out, it is the server that sent the page, if that is one. */
  readonly server?: string;
}

/** Fills the page with the game. If it cannot start, the page says why. */
export async function startGame(options: GameOptions): Promise<void> {
  const page = createPage();
  const query = new URLSearchParams(location.search);
  try {
    await launch(await composeGame(options, page, query), query);
  } catch (error) {
    console.error(error);
    showFailure(page, messageOf(error));
  }
}
