import { isFourshipError, parse, type Host } from '@fourship/core/sim';
import { describeError, readAnswer, t } from '@fourship/kit/sim';
import { askServer, requestServer } from '@fourship/kit/view';
import { progressSchema, ticketSchema, type Accepted } from '../shared/answers.ts';
import { boardPath } from '../shared/board-path.ts';
import { isReason, refused } from '../shared/reasons.ts';
import type { Unsent } from './documents.ts';

/** How far an entry has got. An `error` is worded when it is shown. */
export type Delivery =
  | Accepted
  | { readonly state: 'waiting'; readonly ahead: number }
  | { readonly state: 'refused'; readonly error: unknown }
  | { readonly state: 'postponed'; readonly error: unknown; readonly seconds: number };

/** The waits between looks at a ticket grow from the first to the second. */
const LOOK_MS = [100, 2000] as const;

/** When to try again, if the server does not say. */
const RETRY_SECONDS = 30;

function post(host: Host, { board, name, run, roomKey }: Unsent): Promise<Response> {
  const [route, body] =
    typeof run === 'string' ? [`room-runs/${encodeURIComponent(run)}`, { key: roomKey }] : ['entries', run];
  const query = new URLSearchParams({ name }).toString();
  return requestServer(host, `${boardPath(board)}/${route}?${query}`, { method: 'POST', body, owned: true });
}

/** Only the boards' own word ends an entry. Anything else, such as a hotel's sign-in page, leaves it to be sent again. */
function isFinal(error: unknown): boolean {
  return isFourshipError(error) && isReason(error.code) && error.code !== 'queue-full';
}

/** Whether an entry has gone as far as it will. */
export function hasEnded(delivery: Delivery | undefined): boolean {
  return delivery?.state === 'accepted' || delivery?.state === 'refused';
}

/** Sends an entry and waits for its verdict. `report` hears how many are ahead of it meanwhile. */
export async function deliver(host: Host, entry: Unsent, report: (delivery: Delivery) => void): Promise<Delivery> {
  let seconds = RETRY_SECONDS;
  try {
    const response = await post(host, entry);
    seconds = Number(response.headers.get('Retry-After')) || seconds;
    const { ticket } = parse(ticketSchema, await readAnswer(response), t('The server’s answer'));
    for (let wait: number = LOOK_MS[0]; ; wait = Math.min(2 * wait, LOOK_MS[1])) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      const progress = await askServer(host, `board-tickets/${encodeURIComponent(ticket)}`, progressSchema);
      if (progress.state === 'accepted') return progress;
      if (progress.state === 'waiting') report(progress);
      else
        return {
          state: 'refused',
          error: isReason(progress.code) ? refused(progress.code, progress.values) : progress.reason,
        };
    }
  } catch (error) {
    return isFinal(error) ? { state: 'refused', error } : { state: 'postponed', error, seconds };
  }
}

/** How an entry stands, for its player. */
export function describeDelivery(delivery: Delivery | undefined): string {
  switch (delivery?.state) {
    case undefined:
      return t('Sending…');
    case 'waiting':
      return t(
        '{ahead, plural, =0 {The server is flying your run…} one {# run is ahead of yours…} other {# runs are ahead of yours…}}',
        { ahead: delivery.ahead },
      );
    case 'postponed':
      return t('{cause} Your run is kept, and will be sent later.', { cause: describeError(delivery.error) });
    case 'refused':
      return t('Your run was not entered. {cause}', { cause: describeError(delivery.error) });
    case 'accepted': {
      const { score, best, rank } = delivery;
      return best > score
        ? t('Your best there is still {best, number}, at rank {rank, number}.', { best, rank })
        : t('Your run is on the board: {score, number}, at rank {rank, number}.', { score, rank });
    }
  }
}
