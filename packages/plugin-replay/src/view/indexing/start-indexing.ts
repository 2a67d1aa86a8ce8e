import type { SimPlugin } from '@fourship/core/sim';
import { createIndexer, type Indexer, type IndexNews } from '../../sim/playback/indexer.ts';
import type { Replay } from '../../sim/replay.ts';
import { after, type IndexJob } from './index-job.ts';

/** How long indexing on the page's own thread may keep it busy at a time. */
const SLICE_MS = 8;

/**
 * Indexes a replay on another thread, and returns what stops it. A page whose server has gone, or has been updated, cannot
 * fetch that thread's script, and then does the work itself between drawn frames.
 */
export function startIndexing(
  plugins: readonly SimPlugin[],
  replay: Replay,
  job: IndexJob,
  hear: (news: IndexNews) => void,
): () => void {
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let work: Indexer | undefined;

  function indexHere(): void {
    worker?.terminate();
    timer = setTimeout(() => {
      work ??= createIndexer(plugins, replay, job);
      const news = work(after(SLICE_MS));
      if (!news.ending) indexHere();
      hear(news);
    });
  }

  try {
    worker = new Worker(new URL('./index-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<IndexNews>) => hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      indexHere();
    };
    worker.postMessage(job);
  } catch {
    indexHere();
  }
  return () => {
    worker?.terminate();
    clearTimeout(timer);
  };
}
