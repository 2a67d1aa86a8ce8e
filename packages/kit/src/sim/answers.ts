import { FourshipError } from '@fourship/core/sim';

/** The JSON of a good answer. A refusal is thrown, with the server's own words and code where it gave any. */
export async function readAnswer(response: Response): Promise<unknown> {
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body;
  const { detail, code } = (body ?? {}) as { detail?: unknown; code?: string };
  if (typeof detail === 'string') throw new FourshipError(detail, { code });
  throw new FourshipError(`The server's answer (${response.status}) is not Fourship's.`, { code: 'foreign-answer' });
}
