import { terminal, type Terminal } from '@fourship/core/server';
import { FourshipError, isFourshipError, type Host } from '@fourship/core/sim';
import { blame, connect, signIn, type Ask, type RemoteFlags } from '@fourship/kit/server';
import { formatBytes, OWNER_HEADER } from '@fourship/kit/sim';
import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { progressSchema, ticketSchema, type Verdict } from '../../shared/answers.ts';
import { boardPath } from '../../shared/board-path.ts';
import { MAX_FILE_BYTES } from '../../shared/limits.ts';
import { isReason } from '../../shared/reasons.ts';

/** The flags of `boards enter`. */
export interface EnterFlags extends RemoteFlags {
  readonly name: string;
}

/** The waits between looks at a ticket grow from the first to the second. */
const LOOK_MS = [25, 1000] as const;

/** Asks again for as long as the server says when to come back. */
async function patiently<T>(output: Terminal, ask: () => Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!isFourshipError(error) || !['queue-full', 'too-many-requests'].includes(error.code)) throw error;
      output.progress(`${error.message} Waiting…`);
      await sleep(1000 * Number(Object.hasOwn(error.values, 'seconds') ? error.values.seconds : 60));
    }
  }
}

async function verdictOn(output: Terminal, ask: Ask, route: string, body: Uint8Array): Promise<Verdict> {
  if (body.length > MAX_FILE_BYTES) {
    throw new FourshipError(`The file is over the limit of ${formatBytes(MAX_FILE_BYTES)}.`, { code: 'too-large' });
  }
  // Each entry has an owner of its own, so that none replaces another.
  const request = { method: 'POST', headers: { [OWNER_HEADER]: randomBytes(16).toString('hex') }, body };
  const { ticket } = await patiently(output, () => ask(route, ticketSchema, request));
  for (let wait: number = LOOK_MS[0]; ; wait = Math.min(2 * wait, LOOK_MS[1])) {
    await sleep(wait);
    const progress = await patiently(output, () => ask(`api/board-tickets/${ticket}`, progressSchema));
    if (progress.state !== 'waiting') return progress;
  }
}

/** A run that is turned away at the door is refused like any other. A wrong board, address or token is bad input. */
function asRefusal(error: unknown): Verdict {
  if (!isFourshipError(error)) throw error;
  const { code, values, message } = error;
  if (code === 'no-board' || !(isReason(code) || code === 'too-large')) throw error;
  return { state: 'refused', code, values, reason: message };
}

/** `fourship boards enter`. */
export async function enter(host: Host, board: string, path: string, flags: EnterFlags): Promise<void> {
  const output = host.get(terminal);
  const file = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(blame(`Cannot read ${path}`));
  const hasToken = flags.data !== undefined || Boolean(process.env.FOURSHIP_CONSOLE_TOKEN?.trim());
  const ask = hasToken ? await signIn(flags) : connect(flags);
  const route = `api/${boardPath(board)}/entries?${new URLSearchParams({ name: flags.name }).toString()}`;
  const verdict = await verdictOn(output, ask, route, file).catch(asRefusal);
  if (verdict.state === 'accepted') {
    const { score, rank, pilots } = verdict;
    const text = `Accepted: ${score} points, rank ${rank} among crews of ${pilots}.`;
    return output.result(flags.json, { accepted: true, score, rank, reason: null, pilots }, text);
  }
  const { reason, code } = verdict;
  output.result(flags.json, { accepted: false, score: null, rank: null, reason, code }, `Refused. ${reason}`);
  output.failCheck();
}
