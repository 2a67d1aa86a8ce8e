// Plays all-AI hotseat matches and prints how fair and how lively they were.
// npx tsx bench/hotseat.ts [--matches 100] [--seats 4] [--quick] [--set KEY=VALUE]
import survival from '@fourship/plugin-survival/sim';
import { parseArgs } from 'node:util';
import hotseat from '../packages/plugin-hotseat/src/sim/index.ts';
import { playBotMatch } from '../packages/plugin-hotseat/src/sim/match/bot-match.fixture.ts';
import {
  createMatch,
  openingOf,
  reportsOf,
  roundsClosed,
  type Match,
} from '../packages/plugin-hotseat/src/sim/match/match.ts';
import type { Settlement } from '../packages/plugin-hotseat/src/sim/match/settle-cargo.ts';
import { historyOf, isTrailing, placeOf } from '../packages/plugin-hotseat/src/sim/match/standings.ts';

const { values: flags } = parseArgs({
  options: {
    matches: { type: 'string', default: '100' },
    seats: { type: 'string', default: '4' },
    quick: { type: 'boolean', default: false },
    set: { type: 'string', multiple: true, default: [] },
  },
});

const plugins = [survival, hotseat];
const seats = Array.from({ length: Number(flags.seats) }, (_, seat) => ({ name: `Seat ${seat + 1}`, human: true }));
const tunables = Object.fromEntries(flags.set.map((text) => [text.split('=')[0], Number(text.split('=')[1])]));
const samples = new Map<string, number[]>();

function note(figure: string, value: number | boolean): void {
  samples.set(figure, [...(samples.get(figure) ?? []), Number(value)]);
}

function noteMatch(match: Match): void {
  const history = historyOf(match, roundsClosed(match));
  const final = history[history.length - 1];
  const scores = final.seats.map(({ banked }) => banked);
  const [best, second] = scores.toSorted((a, b) => b - a);
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  const winner = scores.indexOf(best);
  note('score', mean);
  note('second place, as a share of first', second / best);
  note('last place, as a share of first', Math.min(...scores) / best);
  note('the winner led after round 1', placeOf(history[1], winner) === 1);
  note('the winner led before the final round', placeOf(history[history.length - 2], winner) === 1);
  note(
    'the winner was last at some point',
    history.some((standings) => isTrailing(standings, winner)),
  );
  seats.forEach((_, seat) => {
    const { hull, weapon } = openingOf(match, seat);
    const total = (line: keyof Settlement): number =>
      history.reduce((sum, { seats: all }) => sum + (all[seat].settlement?.[line] ?? 0), 0);
    const reports = history.slice(1).map((_, index) => reportsOf(match, index + 1)[seat]);
    const deeds = reports.flatMap(({ ledger }) => ledger.map(({ deed }) => deed));
    note('a seat goes down', deeds.filter((deed) => deed === 'down').length);
    note('a seat is ambushed', deeds.filter((deed) => deed === 'ambushed').length);
    note('cargo lost to ambushes', total('robbed'));
    note('cargo reached too late', total('beaten'));
    note('cargo never banked', final.seats[seat].settlement?.cargo ?? 0);
    note('final level', (reports[reports.length - 1].loadout.build as { level: number }).level);
    for (const group of [
      `flying ${match.order.indexOf(seat) + 1}`,
      `seat ${seat + 1}`,
      `hull ${hull}`,
      `weapon ${weapon}`,
    ]) {
      note(`score against the match's mean, ${group}`, scores[seat] / mean);
    }
  });
}

for (let seed = 1; seed <= Number(flags.matches); seed++) {
  const started = process.cpuUsage();
  const { match } = playBotMatch(plugins, createMatch(plugins, { seed, seats, quick: flags.quick, tunables }));
  const { user, system } = process.cpuUsage(started);
  note('CPU seconds for a sortie', (user + system) / 1e6 / match.reports.length);
  noteMatch(match);
}

const grouped = (figure: string): string => (figure.includes('against') ? figure : '');
for (const [figure, values] of [...samples].sort(([a], [b]) => grouped(a).localeCompare(grouped(b)))) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const error = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / values.length;
  console.log(`${figure.padEnd(56)}${mean.toFixed(2).padStart(9)} ± ${error.toFixed(2)}  (${values.length})`);
}
