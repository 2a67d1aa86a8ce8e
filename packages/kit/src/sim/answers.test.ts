import { afterEach, expect, test } from 'vitest';
import { readAnswer } from './answers.ts';
import { ENGLISH, setCatalogue } from './messages.ts';
import { describeError } from './refusals.ts';

afterEach(() => setCatalogue(ENGLISH));

const said = (problem: object) => readAnswer(Response.json(problem, { status: 422 })).catch(describeError);

test('a server’s refusal is said in the page’s language, or else as the server said it', async () => {
  setCatalogue({ locale: 'de', messages: { 'Wait {n, number} s.': 'Warte {n, number} s.', 'Full.': 'Voll.' } });
  const values = { n: 1200 };
  expect(await said({ detail: 'Wait 1,200 s.', template: 'Wait {n, number} s.', values })).toBe('Warte 1.200 s.');
  expect(await said({ detail: 'Full.' })).toBe('Voll.');
  expect(await said({ detail: 'Newer words: 1200.', template: 'Newer words: {n}.', values })).toBe(
    'Newer words: 1200.',
  );
});
