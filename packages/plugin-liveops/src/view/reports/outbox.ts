import { defineService, type Host, type Service } from '@fourship/core/sim';
import { storage } from '@fourship/core/view';
import { defineDocument, msg } from '@fourship/kit/sim';
import { storedDocument } from '@fourship/kit/view';
import * as z from 'zod/mini';
import { runReportSchema, type RunReport } from '../../shared/run-report.ts';
import { reporting } from './reporting.ts';

/** Past this, the oldest are dropped. */
const MOST_WAITING = 100;
/** The server counts reports by the minute. */
const WAIT_MS = 60_000;

const WAITING = {
  key: 'liveops/outbox',
  type: defineDocument({
    kind: msg('run reports'),
    maxBytes: 1024 * 1024,
    versions: [{ schema: z.object({ reports: z.array(runReportSchema) }) }],
  }),
  what: msg('Run reports'),
  initial: { reports: [] },
};

/** Run reports on their way. One that the server cannot take now waits in storage, through a reload too. */
export interface Outbox {
  add(report: RunReport): Promise<void>;
  /** Sends what an earlier page left. */
  resume(): Promise<void>;
}

/** This page's outbox. */
export const outbox: Service<Outbox> = defineService('liveops.outbox');

/** Each report leaves storage before it is sent, so two tabs never send the same one. */
export function createOutbox(host: Host): Outbox {
  const waiting = storedDocument(host.get(storage), () => undefined, WAITING);
  let sending = false;

  async function takeOldest(): Promise<RunReport | undefined> {
    let oldest: RunReport | undefined;
    await waiting.change(({ reports }) => {
      oldest = reports.at(0);
      return { reports: reports.slice(1) };
    });
    return oldest;
  }

  /** A report that is refused, or that the player no longer wants sent, is done with too. */
  function isDoneWith(report: RunReport): Promise<boolean> {
    return host
      .get(reporting)
      .send('runs', report)
      .then(
        (answer) => !answer || (answer.status !== 429 && answer.status < 500),
        () => false,
      );
  }

  async function sendAll(): Promise<void> {
    if (sending) return;
    sending = true;
    for (let next = await takeOldest(); next; next = await takeOldest()) {
      const report = next;
      if (await isDoneWith(report)) continue;
      await waiting.change(({ reports }) => ({ reports: [report, ...reports] }));
      await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    }
    sending = false;
  }

  return {
    async add(report) {
      // One that the server would refuse would make the whole outbox unreadable.
      if (!z.safeParse(runReportSchema, report).success || !(await host.get(reporting).isOn())) return;
      await waiting.change(({ reports }) => ({ reports: [...reports, report].slice(-MOST_WAITING) }));
      await sendAll();
    },
    async resume() {
      await waiting.refresh();
      if (waiting.current.value.reports.length > 0) await sendAll();
    },
  };
}
