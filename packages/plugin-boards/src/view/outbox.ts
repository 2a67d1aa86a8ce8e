import { isFourshipError, type Host } from '@fourship/core/sim';
import { clock, shell, storage } from '@fourship/core/view';
import { createTurns, describeError, refusal, signal, t, type Signal } from '@fourship/kit/sim';
import { deliver, describeDelivery, hasEnded, type Delivery } from './deliver.ts';
import { unsentDocument, type Unsent } from './documents.ts';
import { forgetFinished } from './finished-runs.ts';
import { OUTBOX_PREFIX } from './keys.ts';
import { readKept } from './read-kept.ts';

/** How many entries may wait in one browser. */
const MAX_UNSENT = 20;

/** A run that is refused for one of these can be entered again, under another name. */
const OF_THE_NAME = ['bad-name', 'name-refused'];

/** Keeps each entry until the server has given its verdict, through lost links and reloads. */
export class Outbox {
  /** By key: how far this page has got with each. */
  readonly deliveries: Signal<ReadonlyMap<string, Delivery>> = signal(new Map());
  /** The key of the entry that a screen is showing, which then needs no notice. */
  watched: string | undefined;
  private readonly host: Host;
  private readonly inTurn = createTurns();
  /** Any tab may send or delete any entry, and tells the others how it ended. */
  private readonly otherTabs = new BroadcastChannel(OUTBOX_PREFIX);
  private retry: ReturnType<typeof setTimeout> | undefined;
  private added = 0;

  constructor(host: Host) {
    this.host = host;
    addEventListener('online', () => void this.send());
    this.otherTabs.onmessage = ({ data }: MessageEvent<[string, Delivery]>) => this.report(...data);
  }

  /** Keeps an entry, and returns its key. */
  async add(entry: Unsent): Promise<string> {
    const { get } = this.host;
    if (typeof entry.run !== 'string') unsentDocument.checkSize(entry.run.length, t('This replay'));
    if ((await get(storage).keys(OUTBOX_PREFIX)).length >= MAX_UNSENT) {
      throw refusal('outbox-full', '{most} runs are waiting to be sent already. Delete one in Boards.', {
        most: MAX_UNSENT,
      });
    }
    const key = `${OUTBOX_PREFIX}${get(clock).now()}-${this.added++}`;
    await get(storage).write(key, unsentDocument.write(entry));
    return key;
  }

  /** Oldest first. */
  list(): Promise<Map<string, Unsent>> {
    return readKept(this.host, OUTBOX_PREFIX, unsentDocument);
  }

  /** For a player who no longer wants an entry sent. */
  remove(key: string): Promise<void> {
    return this.end(key, { state: 'refused', error: refusal('deleted', 'You deleted it before it was sent.') });
  }

  /** Sends all that waits, after whatever is under way. What cannot go now is tried again by itself. */
  send(): Promise<void> {
    return this.inTurn(() => this.sendAll());
  }

  private report(key: string, delivery: Delivery): void {
    if (hasEnded(this.deliveries.value.get(key)) && !hasEnded(delivery)) return;
    this.deliveries.value = new Map(this.deliveries.value).set(key, delivery);
  }

  private async end(key: string, delivery: Delivery): Promise<void> {
    await this.host.get(storage).remove(key);
    this.report(key, delivery);
    // An error loses its code on the way, so its words go instead.
    const plain = 'error' in delivery ? { ...delivery, error: describeError(delivery.error) } : delivery;
    this.otherTabs.postMessage([key, plain]);
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    const waits: number[] = [];
    for (const [key, entry] of await this.list()) {
      // Its player may have deleted it while an earlier one was being checked.
      if ((await this.host.get(storage).read(key)) === undefined) continue;
      const delivery = await deliver(this.host, entry, (progress) => this.report(key, progress));
      if (delivery.state === 'postponed') {
        waits.push(delivery.seconds);
        this.report(key, delivery);
        continue;
      }
      const needsAnotherName =
        'error' in delivery && isFourshipError(delivery.error) && OF_THE_NAME.includes(delivery.error.code);
      if (!needsAnotherName) await forgetFinished(this.host, entry);
      await this.end(key, delivery);
      if (key !== this.watched) this.host.get(shell).notify(describeDelivery(delivery));
    }
    if (waits.length > 0) this.retry = setTimeout(() => void this.send(), 1000 * Math.min(...waits));
  }
}

const outboxes = new WeakMap<Host, Outbox>();

/** The page's outbox. */
export function outboxOf(host: Host): Outbox {
  const outbox = outboxes.get(host) ?? new Outbox(host);
  outboxes.set(host, outbox);
  return outbox;
}
