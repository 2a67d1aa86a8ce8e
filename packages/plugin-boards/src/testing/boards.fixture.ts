import {
  build,
  createHost,
  createRun,
  NEUTRAL_INPUT,
  tunableSource,
  type Frame,
  type Run,
  type Setup,
  type TunableValues,
} from '@fourship/core/sim';
import { OWNER_HEADER, readFigures, UPLOAD_TYPE } from '@fourship/kit/sim';
import { startTestServer, TEST_TOKEN, type TestServerOptions } from '@fourship/kit/testing/server';
import replay from '@fourship/plugin-replay/server';
import everything from 'virtual:fourship/sim';
import { vi } from 'vitest';
import boards from '../server/index.ts';
import { examine } from '../server/proof/examine.ts';
import { provers } from '../server/proof/prover.ts';
import { loadReplayFiles } from '../server/replay-files.ts';
import type { Page, Progress } from '../shared/answers.ts';
import { brief } from './brief.fixture.ts';

export const sim = [...everything.filter(({ id }) => ['survival', 'sectors', 'boards'].includes(id)), brief];
export const plugins = { sim, server: [boards, replay] };

/** A host like a worker's. */
export const commandHost = createHost(plugins.server, [build.provide(() => ({ manifest: [], sim }))]);
export const files = await loadReplayFiles(commandHost);

/** Waits on a condition. The limit only guards against a hang. */
export const until = <T>(test: () => T | Promise<T>) => vi.waitUntil(test, { timeout: 100_000, interval: 10 });

/** One of the secrets that tests use. */
export const secretOf = (owner: number) => owner.toString(16).padStart(32, '0');

interface Flight {
  /** Each gives another flight. */
  course?: number;
  crew?: Setup['crew'];
  /** Changes a frame before it is stepped. */
  edit?: (frame: Frame, run: Run) => Frame;
  /** Ticks flown before the recording starts. */
  unrecorded?: number;
  stopAt?: number;
}

/** The replay of a pilot who flies a straight course. */
export function record(
  setup: Setup,
  { course = 1, crew = [{}], edit, unrecorded = 0, stopAt = Infinity }: Flight = {},
) {
  const run = createRun(sim, { ...setup, crew });
  const pieces: Uint8Array[] = [];
  let recorder: ReturnType<typeof files.record> | undefined;
  while (run.outcome === 'running' && run.tick < stopAt) {
    if (run.tick === unrecorded) recorder = files.record(run, (piece) => pieces.push(piece));
    const plain = { inputs: [{ ...NEUTRAL_INPUT, moveX: 120, moveY: course }], commands: [] };
    const frame = edit?.(plain, run) ?? plain;
    run.step(frame);
    recorder?.frame(frame);
  }
  recorder?.end();
  return new Uint8Array(Buffer.concat(pieces));
}

/** What a replay's results show. */
export function scoreOf(file: Uint8Array) {
  const playback = files.open(file, 'It').play();
  while (playback.step());
  return readFigures(playback.run).score;
}

/** Calls one server as a browser would. */
function clientOf(url: string) {
  const as = (owner: number) => ({ [OWNER_HEADER]: secretOf(owner) });
  const get = async (path: string, headers = {}) => (await fetch(`${url}/api/${path}`, { headers })).json();
  const post = (path: string, owner: number, body?: object) =>
    fetch(`${url}/api/${path}`, { method: 'POST', headers: as(owner), body: JSON.stringify(body) });

  function send(file: Uint8Array<ArrayBuffer>, { owner = 1, name = 'Ada', board = 'daily', operator = false } = {}) {
    const token = operator ? { Authorization: `Bearer ${TEST_TOKEN}` } : undefined;
    const headers = { ...as(owner), ...token, 'Content-Type': UPLOAD_TYPE };
    const query = new URLSearchParams({ name });
    return fetch(`${url}/api/boards/${board}/entries?${query}`, { method: 'POST', headers, body: file });
  }
  async function verdictOf(response: Response | Promise<Response>) {
    const answer = await (await response).json();
    if (!answer.ticket) return { state: 'turned-away', status: answer.status, code: answer.code };
    return until(async () => {
      const progress: Progress = await get(`board-tickets/${answer.ticket}`);
      return progress.state !== 'waiting' && progress;
    });
  }
  const page = (query = '', owner = 1, board = 'daily'): Promise<Page> =>
    get(`boards/${board}/rows?${query}`, as(owner));
  return {
    get,
    post,
    send,
    verdictOf,
    page,
    enter: (...args: Parameters<typeof send>) => verdictOf(send(...args)),
    names: async (board = 'daily') => (await page('top=100', 1, board)).top.map(({ name }) => name),
    setupOf: async (board = 'daily'): Promise<Setup> => (await get(`boards/${board}`)).setup,
    ownRows: (owner: number) => get('board-rows', as(owner)),
  };
}

/** The real server, with its worker's code run in this process. While `worker.held`, that finishes nothing. */
export async function serveBoards({ server = [], ...options }: TestServerOptions = {}, values: TunableValues = {}) {
  const live = { revision: 1, values };
  const worker = { held: false, broken: false, started: 0, ended: new AbortController() };
  const standIns = {
    id: 'stand-ins',
    provides: [
      tunableSource.provide(() => ({ current: () => live, onChange: () => () => undefined })),
      provers.replace(() => async () => ({
        async examine(claim) {
          const { signal } = (worker.ended = new AbortController());
          worker.started++;
          await until(() => !worker.held || signal.aborted);
          if (worker.broken || signal.aborted) throw new Error('The worker has died.');
          return examine(commandHost, structuredClone(claim), () => undefined);
        },
        rest: async () => worker.ended.abort(),
      })),
    ],
  };
  const started = await startTestServer({ sim, server: [...plugins.server, standIns, ...server], ...options });
  return { ...started, ...clientOf(started.url), live, worker };
}
