import { setTimeout as sleep } from 'node:timers/promises';
import { publish } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';
import { sumOfMetric } from '../support/metrics.ts';
import { openPage, type OpenPage } from '../support/open-page.ts';

const PUBLISH_SECONDS = 5;
const OPENED_AT_ONCE = 50;

/** Cores are the servers' own, without nginx's. */
export interface PagesFigures {
  readonly pages: number;
  readonly by: 'push' | 'polling';
  /** With the same publishes, and no page. */
  readonly coresWithNone: number;
  readonly cores: number;
  /** What the pages add, scaled to 5,000 of them. */
  readonly coresFor5000: number;
  readonly kilobytesAPage: number;
  /** From sending a publish until the last page has it. */
  readonly slowestHearingMs: number;
  /** Pairs of a page and a publish that it never heard of. */
  readonly missed: number;
}

/** Opens pages at `url`, and watches `servers` while publishes are made. */
export async function measurePages(
  url: string,
  servers: readonly { readonly url: string }[],
  count: number,
  seconds: number,
): Promise<PagesFigures> {
  /** By revision. */
  const sentAt = [0];
  const delays: number[] = [];
  const pages: OpenPage[] = [];

  async function watch(): Promise<{ cores: number; bytes: number }> {
    const [cpu, began] = [await sumOfMetric(servers, 'process_cpu_seconds_total'), performance.now()];
    for (let passed = 0; passed < seconds; passed += PUBLISH_SECONDS) {
      sentAt.push(performance.now());
      await Promise.all([publish(url, { 'Pilot.HEALTH': 100 + sentAt.length }), sleep(PUBLISH_SECONDS * 1000)]);
    }
    const spent = (await sumOfMetric(servers, 'process_cpu_seconds_total')) - cpu;
    const cores = spent / ((performance.now() - began) / 1000);
    return { cores, bytes: await sumOfMetric(servers, 'process_resident_memory_bytes') };
  }

  async function open(index: number): Promise<void> {
    let heard = sentAt.length - 1;
    const page = await openPage(url, index, ({ revision }) => {
      for (; heard < revision; heard++) delays.push(performance.now() - sentAt[heard + 1]);
    });
    pages.push(page);
  }

  try {
    // The first publish, and the collection after start-up, cost more than any later.
    sentAt.push(0);
    await Promise.all([publish(url, {}), sleep(10_000)]);
    const none = await watch();
    for (let first = 0; first < count; first += OPENED_AT_ONCE) {
      const length = Math.min(OPENED_AT_ONCE, count - first);
      await Promise.all(Array.from({ length }, (_, index) => open(first + index)));
    }
    await sleep(PUBLISH_SECONDS * 1000);
    const before = sentAt.length;
    const { cores, bytes } = await watch();
    const round = (value: number): number => Number(value.toFixed(3));
    return {
      pages: count,
      by: pages.every(({ isPushed }) => isPushed) ? 'push' : 'polling',
      coresWithNone: round(none.cores),
      cores: round(cores),
      coresFor5000: round(((cores - none.cores) * 5000) / count),
      kilobytesAPage: Math.round((bytes - none.bytes) / count / 1000),
      slowestHearingMs: Math.round(delays.reduce((most, delay) => Math.max(most, delay), 0)),
      missed: count * (sentAt.length - before) - delays.length,
    };
  } finally {
    for (const page of pages) page.close();
  }
}
