// After `npm run build`: npx tsx bench/rooms/main.ts traffic | capacity [ROOMS] | recovery. All of it is on loopback.
// docs/developers/performance.md has the method and the figures.
import { wholeNumber } from '@fourship/core/server';
import { measureCapacity } from './measure-capacity.ts';
import { measureRecovery } from './measure-recovery.ts';
import { measureTraffic } from './measure-traffic.ts';

const [subject, rooms = '50'] = process.argv.slice(2);
const print = (figures: object): void => console.log(JSON.stringify(figures));

if (subject === 'traffic') {
  for (const enemies of [200, 2000]) print(await measureTraffic(enemies));
} else if (subject === 'capacity') {
  print(await measureCapacity(wholeNumber('The number of rooms', 1, 250)(rooms)));
} else if (subject === 'recovery') {
  print(await measureRecovery());
} else {
  console.error('Name one of: traffic, capacity, recovery.');
  process.exitCode = 2;
}
