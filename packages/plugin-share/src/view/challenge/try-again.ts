import type { Host } from '@fourship/core/sim';
import { challengeOnShow } from './challenges.ts';
import { takeUp } from './take-up.ts';

/** Starts the challenge whose results are on show once more. */
export default async function tryAgain(host: Host): Promise<void> {
  const challenge = challengeOnShow(host);
  if (challenge) await takeUp(host, challenge);
}
