// A first visit takes its scripts two at a time: libraries, index, title, flight and scene. Each begins by asking for
// the one after next, so the link is never idle, and each is run while later ones arrive.
import './early-title/show.ts';
import { title } from './downloads/fetch-title.ts';
import './downloads/fetch-flight.ts';
import sim from 'virtual:fourship/sim';
import './styles/fonts.css';
import './styles/index.css';

void title.then((arrived) => arrived?.startWith(sim));
