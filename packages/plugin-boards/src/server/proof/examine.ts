import { build, isFourshipError, type Host } from '@fourship/core/sim';
import { isReason } from '../../shared/reasons.ts';
import { loadReplayFiles } from '../replay-files.ts';
import { prove, type Claim } from './prove.ts';
import type { Finding } from './prover.ts';

/** Proves a claim in this process, with no pause. */
export async function examine(host: Host, claim: Claim, checkCost: () => void): Promise<Finding> {
  const tools = { sim: host.get(build).sim, files: await loadReplayFiles(host), checkCost };
  try {
    return { proof: prove(tools, claim) };
  } catch (error) {
    if (!isFourshipError(error)) throw error;
    const { code, values, message } = error;
    // Any other is the reader's, and may quote the file.
    return isReason(code)
      ? { code, values }
      : { code: 'unreadable', values: { cause: message.replace(/\p{C}/gu, '').slice(0, 300) } };
  }
}
