import { isFourshipError, type Host } from '@fourship/core/sim';
import { clock, shell, storage } from '@fourship/core/view';
import { refusal, signal, t, type Signal } from '@fourship/kit/sim';
import { deliver, describeDelivery, type Delivery } from './deliver.ts';
import { unsentDocument, type Unsent } from './documents.ts';
import { OUTBOX_PREFIX } from './keys.ts';

/** How many entries may wait in one browser. */
const MAX_UNSENT = 20;

/** Keeps each entry until the server has given its verdict, through lost links and reloads. */
export class Outbox {
  /** By key: how far this page has got with each. */
  readonly deliveries: Signal<ReadonlyMap<string, Delivery>> = signal(new Map());
  /** The key of the entry that a screen is showing, which then needs no notice. */
  watched: string | undefined;
  private readonly host: Host;
  private sending = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;
  private added = 0;

  constructor(host: Host) {
    this.host = host;
    addEventListener('online', () => void this.send());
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

  /** Oldest first. What cannot be read, as from a newer release, is left alone. */
  async list(): Promise<Map<string, Unsent>> {
    const entries = new Map<string, Unsent>();
    for (const key of await this.host.get(storage).keys(OUTBOX_PREFIX)) {
      try {
        entries.set(key, unsentDocument.read(await this.host.get(storage).read(key), key));
      } catch (error) {
        if (!isFourshipError(error)) throw error;
      }
    }
    return entries;
  }

  remove(key: string): Promise<void> {
    return this.host.get(storage).remove(key);
  }

  /** Sends all that waits, after whatever is under way. What cannot go now is tried again by itself. */
  send(): Promise<void> {
    const sent = this.sending.then(() => this.sendAll());
    // A fault of storage must not stop every later try.
    this.sending = sent.catch(() => undefined);
    return sent;
  }

  private async sendAll(): Promise<void> {
    clearTimeout(this.retry);
    const waits: number[] = [];
    for (const [key, entry] of await this.list()) {
      const report = (delivery: Delivery): void => {
        this.deliveries.value = new Map(this.deliveries.value).set(key, delivery);
      };
      // Its player may have deleted it while an earlier one was being checked.
      if ((await this.host.get(storage).read(key)) === undefined) continue;
      const delivery = await deliver(this.host, entry, report);
      if (delivery.state === 'postponed') waits.push(delivery.seconds);
      else await this.remove(key);
      report(delivery);
      if (delivery.state !== 'postponed' && key !== this.watched)
        this.host.get(shell).notify(describeDelivery(delivery));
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
