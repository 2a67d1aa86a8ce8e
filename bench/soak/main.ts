// Holds a cluster under every kind of user through restarts, a kill and an outage of Redis. All of it is on loopback.
// After `npm run build`, with PostgreSQL, Redis and nginx installed: npx tsx bench/soak/main.ts [--minutes N]
import { wholeNumber } from '@fourship/core/server';
import { Command } from 'commander';
import { runSoak } from './run-soak.ts';

const SHORT_SECONDS = 45;

const { minutes, short } = new Command('bench/soak')
  .option('--minutes <n>', 'how long it lasts', wholeNumber('--minutes', 1, 120), 30)
  .option('--short', 'the form that `npm run check` runs')
  .parse()
  .opts<{ minutes: number; short?: boolean }>();

const began = performance.now();
const say = (line: string): void =>
  console.error(`${((performance.now() - began) / 1000).toFixed(0).padStart(5)} s  ${line}`);
const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

const report = await runSoak(short ? SHORT_SECONDS : minutes * 60, say, interrupted);
// After a fault, players may still be trying to get back in.
process.stdout.write(`${JSON.stringify(report)}\n`, () => process.exit(report.faults.length > 0 ? 1 : 0));
