import { expect, it } from 'vitest';
import { findSeatProblem, readSeats } from './seats.ts';

const problemWith = (...names: string[]) => findSeatProblem(names.map((name) => ({ name, human: true })))?.message;

it('reads humans and AIs from a list, and gives each AI a callsign that nobody has', () => {
  const callsign = readSeats('ai,ai', 3)[0].name;
  const seats = readSeats(` AI , ${callsign.toUpperCase()},ai,Bo,`, 3);
  expect(seats.map(({ human }) => human)).toEqual([false, true, false, true]);
  expect(seats[3].name).toBe('Bo');
  expect(findSeatProblem(seats)).toBeUndefined();
});

it('keeps names in any script, and with markup, as typed', () => {
  const names = ['<b>Ada</b>&amp;', '小明', 'مريم', '👩‍🚀'];
  expect(readSeats(names.join(), 1).map(({ name }) => name)).toEqual(names);
  expect(problemWith(...names)).toBeUndefined();
});

it.each([
  ['Ada', 'ada'],
  ['Zoë', 'Zoe\u0308'],
  ['Bo', 'B\u200bo'],
  ['Al  Li', ' Al Li'],
])('refuses %j beside %j', (first, second) => {
  expect(problemWith(first, second)).toBe('Seats 1 and 2 have the same name: change one.');
});

it('names the limit that a list of seats breaks', () => {
  expect(problemWith('Ada')).toBe('A match has 2 to 4 seats, not 1.');
  expect(findSeatProblem(readSeats('ai,'.repeat(30), 1))?.message).toBe('A match has 2 to 4 seats, not 30.');
  expect(problemWith('Ada', ' ')).toBe('Seat 2 needs a name.');
  expect(problemWith('Ada', 'x'.repeat(65))).toContain('over 64 characters');
});
