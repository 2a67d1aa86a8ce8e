// The build makes this a small script of its own, ahead of the game's. Whatever it imports, every new player waits for.
import languages from 'virtual:fourship-languages';
import { showEarlyTitle } from './early-title.ts';

void showEarlyTitle(languages);
