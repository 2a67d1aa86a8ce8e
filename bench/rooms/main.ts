// After `npm run build`: npx tsx bench/rooms/main.ts SUBJECT [OPTIONS]. All of it is on loopback.
import { wholeNumber } from '@fourship/core/server';
import { Command } from 'commander';
import { builtRelease, TODAY, type Build } from '../support/release.ts';
import { measureCapacity, MINUTES, type Capacity } from './measure-capacity.ts';
import { measureHandOver } from './measure-hand-over.ts';
import { measureOverload } from './measure-overload.ts';
import { measureRecovery } from './measure-recovery.ts';
import { measureRestart } from './measure-restart.ts';
import { measureTraffic } from './measure-traffic.ts';

interface CapacityFlags {
  readonly minute?: number;
  readonly rooms?: number;
  readonly seconds: number;
  readonly rounds: number;
  readonly today?: boolean;
}

const print = (figures: object): void => console.log(JSON.stringify(figures));
const builds = (todayOnly?: boolean): Build[] => (todayOnly ? [TODAY] : [builtRelease(), TODAY]);
const ratio = (of = NaN, to = NaN): number => Number((of / to).toFixed(2));
const roomCount = wholeNumber('The number of rooms', 1, 50);

const program = new Command();
program
  .command('traffic')
  .description('bytes down for each client')
  .action(async () => {
    for (const enemies of [200, 2000]) print(await measureTraffic(enemies));
  });
program
  .command('recovery')
  .description('one room after a cut link, and after a crash')
  .action(async () => print(await measureRecovery()));
program
  .command('capacity')
  .description('rooms a core and disk writes, beside the release')
  .option('--minute <N>', 'only this of minutes 0, 10 and 20', wholeNumber('The minute', 0, 20))
  .option('--rooms <N>', 'this many at every minute, for a slower machine', roomCount)
  .option(
    '--seconds <N>',
    'to time each for; a multiple of 10 holds whole snapshots',
    wholeNumber('The time', 1, 600),
    10,
  )
  .option('--rounds <N>', 'take turns this often, and compare the best of each build', wholeNumber('Rounds', 1, 9), 1)
  .option('--today', 'leave the release out')
  .action(async ({ minute, rooms, seconds, rounds, today }: CapacityFlags) => {
    for (const usual of MINUTES.filter((each) => (minute ?? each.minute) === each.minute)) {
      const load = { ...usual, rooms: rooms ?? usual.rooms };
      const best: Capacity[] = [];
      for (let round = 0; round < rounds; round++) {
        for (const [at, build] of builds(today).entries()) {
          const result = await measureCapacity(build, load, seconds);
          print({ build: build.name, ...load, ...result });
          if (round === 0 || result.roomsPerCore > best[at].roomsPerCore) best[at] = result;
        }
      }
      if (today) continue;
      const [was, now] = best;
      const timesLessDisk = ratio(was.diskKbPerSecond, now.diskKbPerSecond);
      print({ minute: load.minute, timesTheRooms: ratio(now.roomsPerCore, was.roomsPerCore), timesLessDisk });
    }
  });
program
  .command('restart')
  .description('who gets back into heavy rooms, beside the release')
  .option('--rooms <N>', 'how many', roomCount, 40)
  .option('--crash', 'kill -9 in place of a clean stop')
  .option('--today', 'leave the release out')
  .action(async ({ rooms, crash, today }: { rooms: number; crash?: boolean; today?: boolean }) => {
    for (const build of builds(today)) {
      print({ build: build.name, ...(await measureRestart(build, rooms, crash ? 'SIGKILL' : 'SIGTERM')) });
    }
  });
program
  .command('overload')
  .description('light rooms beside very heavy ones')
  .option('--rooms <N>', 'how many heavy ones', roomCount, 8)
  .action(async ({ rooms }: { rooms: number }) => print(await measureOverload(rooms)));
program
  .command('hand-over')
  .description('the interruption when a process is drained; needs redis-server')
  .option('--rooms <N>', 'how many', roomCount, 20)
  .action(async ({ rooms }: { rooms: number }) => print(await measureHandOver(rooms)));
await program.parseAsync();
