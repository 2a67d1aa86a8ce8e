import { UPLOAD_TYPE } from '@fourship/kit/sim';
import { setTimeout as sleep } from 'node:timers/promises';
import { TOKEN } from '../../e2e/support/server.ts';

/** What every part of the load is given. */
export interface Soak {
  /** The cluster's front door. */
  readonly url: string;
  /** How long the soak is meant to last. */
  readonly seconds: number;
  /** Aborted once the load is to start nothing more. */
  readonly ending: AbortSignal;
  /** How long each screen that lost its room took to get back, in milliseconds, in the order of their returns. */
  readonly absences: number[];
  /** Notes something that must never happen. The soak ends, and fails. */
  fail(fault: string): void;
}

/** One kind of user. */
export interface Load {
  /** By name, counts that rise for as long as those users are being served. */
  progress(): Record<string, number>;
  /** Waits for what is under way, checks that all that the cluster took is still there, and gives its figures. */
  finish(): Promise<Record<string, number>>;
  close(): void;
}

const REQUEST_MS = 30_000;

/** A request with the console's token. A body that is no bytes is sent as JSON. */
export function ask(soak: Soak, route: string, body?: object, headers: Record<string, string> = {}): Promise<Response> {
  const [method, path] = route.split(' ');
  const isFile = body instanceof Uint8Array;
  return fetch(soak.url + path, {
    method,
    headers: {
      Authorization: `Bearer ${TOKEN}`,
      'Content-Type': isFile ? UPLOAD_TYPE : 'application/json',
      ...headers,
    },
    body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_MS),
  });
}

/** The same, for its answer. Undefined if the cluster was not there for it. A refusal is a fault. */
export async function tryTo<Answer = object>(...request: Parameters<typeof ask>): Promise<Answer | undefined> {
  const [soak, route] = request;
  const answer = await ask(...request)
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => undefined);
  // nginx sends a PUT again when a process dies without answering, and the first may have been written: 412.
  if (!answer || [412, 502, 503, 504].includes(answer.status)) return undefined;
  if (answer.status < 300) return JSON.parse(answer.text || '{}') as Answer;
  soak.fail(`${route} was answered ${answer.status}: ${answer.text}`);
  return undefined;
}

/** Reads from a cluster that is whole. */
export async function read<Answer>(soak: Soak, path: string, headers?: Record<string, string>): Promise<Answer> {
  const response = await ask(soak, `GET ${path}`, undefined, headers);
  if (!response.ok) throw new Error(`GET ${path} was answered ${response.status}: ${await response.text()}`);
  return (await response.json()) as Answer;
}

/** Waits, or not once the soak is ending. */
export function rest({ ending }: Soak, seconds: number): Promise<void> {
  return sleep(seconds * 1000, undefined, { signal: ending }).catch(() => undefined);
}

/** Does something again and again, with a rest between, until the soak is ending. What it throws is a fault. */
export async function keepDoing(soak: Soak, restSeconds: number, act: () => Promise<void>): Promise<void> {
  try {
    while (!soak.ending.aborted) {
      await act();
      await rest(soak, restSeconds);
    }
  } catch (error) {
    soak.fail(error instanceof Error ? (error.stack ?? error.message) : String(error));
  }
}
