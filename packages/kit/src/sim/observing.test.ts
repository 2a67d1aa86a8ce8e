import { expect, test } from 'vitest';
import { createChannel, onChange, signal } from './observing.ts';

test('a listener hears only of changes to its own signal, until it stops', () => {
  const [credits, other, heard] = [signal(1), signal(0), []];
  const stop = onChange(credits, (value) => heard.push(value + other.value));
  credits.value = 2;
  other.value = 10;
  stop();
  credits.value = 3;
  expect(heard).toEqual([2]);
});

test('a channel tells of each event, even a repeated one, until its listener stops', () => {
  const [pressed, heard] = [createChannel(), []];
  const stop = pressed.on((button) => heard.push(button));
  pressed.emit('A');
  pressed.emit('A');
  stop();
  pressed.emit('B');
  expect(heard).toEqual(['A', 'A']);
});
