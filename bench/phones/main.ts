// After `npm run build`: npx tsx bench/phones/main.ts latency [REDIS_URL] | idle. All of it is on loopback.
// docs/developers/performance.md has the method and the figures.
import { measureIdle } from './measure-idle.ts';
import { measureLatency } from './measure-latency.ts';

const [subject, redis] = process.argv.slice(2) as (string | undefined)[];

if (subject === 'latency') {
  console.log(JSON.stringify(await measureLatency(redis)));
} else if (subject === 'idle') {
  console.log(JSON.stringify(await measureIdle()));
} else {
  console.error('Name one of: latency, idle.');
  process.exitCode = 2;
}
