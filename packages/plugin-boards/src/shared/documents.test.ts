import { createRun } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import sim from 'virtual:fourship/sim';
import { expect, test } from 'vitest';
import { roomCrewDocument } from '../server/store/room-runs.ts';
import { finishedDocument, nameDocument, unsentDocument } from '../view/documents.ts';
import { boardDocument, flightDocument } from './documents.ts';

const sample = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../samples/${name}-v1.json`, import.meta.url), 'utf8'));

test.each([
  ['board', boardDocument],
  ['flight', flightDocument],
  ['room-crew', roomCrewDocument],
  ['unsent', unsentDocument],
  ['finished', finishedDocument],
  ['name', nameDocument],
])('the first version of a stored %s is read whole', (name, type) => {
  const { format, version, ...stored } = sample(name);
  expect(type.read(sample(name), 'The sample')).toMatchObject(stored);
});

test('a board that an earlier build pinned can still be flown', () => {
  const { setup } = boardDocument.read(sample('board'), 'The sample');
  expect(createRun(sim, { ...setup, crew: [{}] }).pilots.present).toHaveLength(1);
});
