import { defineService, type Host, type Service } from '@fourship/core/sim';
import { ERROR_LIMITS, type ErrorReport } from '../../shared/error-report.ts';
import { reporting } from './reporting.ts';

/** Sends each different error once, up to a limit for the page. */
export interface ErrorReporter {
  readonly report: (error: unknown, plugin?: string) => void;
  readonly keepPrivate: (words: readonly string[]) => void;
}

/** This page's reporter of errors. */
export const errorReporter: Service<ErrorReporter> = defineService('liveops.error-reporter');

/** What reads a stack is loaded with the first error. */
export function createErrorReporter(host: Host): ErrorReporter {
  const privateWords = new Set<string>();
  const sent = new Set<string>();

  async function send(error: unknown, plugin: string | undefined): Promise<void> {
    if (!host.get(reporting).isPossible || sent.size >= ERROR_LIMITS.perPage) return;
    const { describeThrown } = await import('./describe-error.ts');
    const thrown = describeThrown(error, privateWords);
    if (!thrown) return;
    const key = JSON.stringify([thrown.message.replace(/\d+/g, ''), thrown.stack.at(0), plugin]);
    if (sent.has(key) || sent.size >= ERROR_LIMITS.perPage) return;
    sent.add(key);
    const build = document.querySelector<HTMLMetaElement>('meta[name="fourship-build"]')?.content ?? '';
    await host.get(reporting).send('errors', { build, ...thrown, plugin } satisfies ErrorReport);
  }

  return {
    // A failure here must not be reported in its turn.
    report: (error, plugin) => void send(error, plugin).catch(() => undefined),
    keepPrivate: (words) => words.forEach((word) => privateWords.add(word)),
  };
}
