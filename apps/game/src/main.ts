import './early-title/show.ts';
// Before the rest, so that the network is not idle while this download is run.
import './stage/fetch-renderer.ts';
import languages from 'virtual:fourship-languages';
import manifest from 'virtual:fourship/manifest';
import sim from 'virtual:fourship/sim';
import view from 'virtual:fourship/view';
import { startGame } from './start-game.ts';

void startGame({ sim, view, manifest, languages, server: import.meta.env.VITE_FOURSHIP_SERVER as string | undefined });
