import { api } from '@fourship/core/console';
import type { Host } from '@fourship/core/sim';
import { readAnswer } from '../sim/answers.ts';

/** The JSON that a route answers the operator with, unchecked, or undefined for a 204. A refusal is thrown. */
export async function askApi<Answer = unknown>(host: Host, path: string, init?: RequestInit): Promise<Answer> {
  const response = await host.get(api).fetch(path, init);
  return (response.status === 204 ? undefined : await readAnswer(response)) as Answer;
}
