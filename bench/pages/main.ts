// What open pages cost the server, and how soon they hear of a publish, in the release and today. All on loopback.
// After `npm run build`: npx tsx bench/pages/main.ts --help
import { wholeNumber } from '@fourship/core/server';
import { Command } from 'commander';
import { startServer } from '../../e2e/support/server.ts';
import { startCluster } from '../support/cluster.ts';
import { builtRelease, TODAY } from '../support/release.ts';
import { measurePages, type PagesFigures } from './measure-pages.ts';

const flags = new Command('bench/pages')
  .option('--pages <n>', 'open pages', wholeNumber('--pages', 1, 8000), 5000)
  .option(
    '--release-pages <n>',
    'the same for the release, which cannot serve 5,000',
    wholeNumber('--release-pages', 1, 8000),
    500,
  )
  .option('--seconds <n>', 'how long to watch, with a publish every five', wholeNumber('--seconds', 5, 600), 25)
  .option('--cluster', 'two processes behind nginx, with PostgreSQL and Redis')
  .parse()
  .opts<{ pages: number; releasePages: number; seconds: number; cluster?: boolean }>();

async function measure(dist: string, pages: number): Promise<PagesFigures> {
  const site = flags.cluster ? await startCluster(dist) : await startServer({ dist, args: ['--trust-proxy'] });
  try {
    return await measurePages(site.url, 'servers' in site ? site.servers : [site], pages, flags.seconds);
  } finally {
    await site.stop();
  }
}

for (const [{ name, dist }, pages] of [
  [builtRelease(), flags.releasePages],
  [TODAY, flags.pages],
] as const) {
  console.log(JSON.stringify({ build: name, ...(await measure(dist, pages)) }));
}
