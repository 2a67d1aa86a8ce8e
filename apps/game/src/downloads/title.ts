import './fetch-scene.ts';
import type { SimPlugin } from '@fourship/core/sim';
import languages from 'virtual:fourship-languages';
import manifest from 'virtual:fourship/manifest';
import view from 'virtual:fourship/view';
import { startGame } from '../start-game.ts';

/** Starts this build's game, once its simulation has arrived too. */
export function startWith(sim: readonly SimPlugin[]): Promise<void> {
  const server = import.meta.env.VITE_FOURSHIP_SERVER as string | undefined;
  return startGame({ sim, view, manifest, languages, server });
}
