import { FourshipError } from '@fourship/core/sim';

/** The JSON of a good answer. A refusal is thrown, in the server's own words where it gave any. */
export async function readAnswer(response: Response): Promise<unknown> {
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body;
  const detail = (body as { detail?: unknown } | null | undefined)?.detail;
  throw new FourshipError(
    typeof detail === 'string' ? detail : `The server's answer (${response.status}) is not Fourship's.`,
  );
}
