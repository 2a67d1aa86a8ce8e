import { FourshipError } from '@fourship/core/sim';
import type { MessageValues } from './messages.ts';
import { refusal } from './refusals.ts';

interface Problem {
  readonly detail?: unknown;
  readonly code?: string;
  readonly template?: string;
  readonly values?: MessageValues;
}

/** The JSON of a good answer. A refusal is thrown, with the server's own words and code where it gave any, for `describeError`. */
export async function readAnswer(response: Response): Promise<unknown> {
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body;
  const { detail, code, template, values } = (body ?? {}) as Problem;
  if (typeof detail === 'string') throw Object.assign(new FourshipError(detail, { code, values }), { template });
  throw refusal('foreign-answer', "The server's answer ({status}) is not Fourship's.", { status: response.status });
}
