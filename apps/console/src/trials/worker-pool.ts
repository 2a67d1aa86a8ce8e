import type { FlyTrial, TrialRequest, TrialResult } from '@fourship/core/console';
import { FourshipError } from '@fourship/core/sim';

const MAX_WORKERS = 8;

/** Flies trials on all but one of the cores. A worker that is not busy costs nothing but memory, so it is kept. */
export function createWorkerPool(): FlyTrial {
  const idle: Worker[] = [];
  const waiting: (() => void)[] = [];
  let free = Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1));

  return async (request, signal) => {
    if (free > 0) free--;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    let worker: Worker | undefined;
    try {
      signal.throwIfAborted();
      worker = idle.pop() ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const result = await ask(worker, request, signal);
      idle.push(worker);
      return result;
    } catch (error) {
      // Nothing else stops a run that is under way.
      worker?.terminate();
      throw error;
    } finally {
      const next = waiting.shift();
      if (next) next();
      else free++;
    }
  };
}

function ask(worker: Worker, request: TrialRequest, signal: AbortSignal): Promise<TrialResult> {
  const answered = new AbortController();
  return new Promise<TrialResult>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error), { signal: answered.signal });
    worker.onmessage = ({ data }: MessageEvent<TrialResult>) => resolve(data);
    worker.onerror = () => reject(new FourshipError('A worker could not start. Reload the page and try again.'));
    worker.postMessage({ ...request, trial: { ...request.trial, frames: undefined } });
  }).finally(() => answered.abort());
}
