// After `npm run build`: npx tsx bench/boards/main.ts verify | rooms [ROOMS] | rows [ROWS] [POSTGRES_URL]. All on loopback.
// docs/developers/performance.md has the method and the figures.
import { wholeNumber } from '@fourship/core/server';
import { measureRooms } from './measure-rooms.ts';
import { measureRows } from './measure-rows.ts';
import { measureVerifying } from './measure-verifying.ts';

const [subject, count, database] = process.argv.slice(2) as (string | undefined)[];
const print = (figures: object): void => console.log(JSON.stringify(figures));

if (subject === 'verify') {
  for (const pilots of [1, 4]) print(await measureVerifying(pilots));
} else if (subject === 'rooms') {
  print(await measureRooms(wholeNumber('The number of rooms', 1, 250)(count ?? '20')));
} else if (subject === 'rows') {
  print(await measureRows(wholeNumber('The number of rows', 10, 1_000_000)(count ?? '100000'), database));
} else {
  console.error('Name one of: verify, rooms, rows.');
  process.exitCode = 2;
}
