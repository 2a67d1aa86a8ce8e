import sim from 'virtual:fourship/sim';
import { createIndexer } from '../../sim/playback/indexer.ts';
import { readReplay } from '../../sim/read-replay.ts';
import { after, type IndexJob } from './index-job.ts';

/** As often as the viewer's bar is drawn. */
const NEWS_EVERY_MS = 100;

addEventListener('message', ({ data: { file, shortcut } }: MessageEvent<IndexJob>) => {
  const work = createIndexer(sim, readReplay(sim, file, 'The replay'), { shortcut });
  for (let done = false; !done;) {
    const news = work(after(NEWS_EVERY_MS));
    done = news.ending !== undefined;
    postMessage(news, { transfer: news.keyframes.map(({ snapshot }) => snapshot.buffer as ArrayBuffer) });
  }
});
