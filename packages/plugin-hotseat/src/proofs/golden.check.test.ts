import { readJsonFile, tunablesOf } from '@fourship/core/sim';
import { readdirSync, readFileSync } from 'node:fs';
import plugins from 'virtual:fourship/sim';
import { expect, onTestFinished, test } from 'vitest';
import { checkPlayable, reportOf } from '../sim/match/sortie.ts';
import { DEEDS } from '../sim/state.ts';
import { readSave } from '../view/saves/save-file.ts';
import { factsOf, flyAgain, readLedger, sampleFile, SAMPLES } from './golden.fixture.ts';

const ADVICE =
  "The rules no longer play a saved match as they did. Raise the plugin's revision and branch on it: see docs/compatibility.md";

const ledger = readLedger();
const open = (name: string) => readSave(readJsonFile(readFileSync(sampleFile(name)), name), name);

test.each(Object.keys(ledger))('the save %s opens whole and plays as it did, whatever the defaults are now', (name) => {
  const save = open(name);
  // In place, because the rules hold these very objects.
  for (const declared of tunablesOf(plugins).filter(({ key }) => key in save.match.rules.tunables)) {
    const before = declared.default;
    onTestFinished(() => void Object.assign(declared, { default: before }));
    Object.assign(declared, { default: before === declared.min ? declared.max : declared.min });
  }
  checkPlayable(plugins, save.match);
  const runs = flyAgain(plugins, save);
  expect(factsOf(save, runs), ADVICE).toMatchObject(ledger[name]);
  expect(runs.slice(0, save.flown.length).map(reportOf), ADVICE).toEqual(save.match.reports);
});

test('the ledger lists every sample, and their sorties do every deed', () => {
  const names = Object.keys(ledger);
  expect(
    readdirSync(SAMPLES)
      .filter((file) => file.endsWith('.hotseat.json'))
      .sort(),
  ).toEqual(names.map((name) => `${name}.hotseat.json`).sort());
  const entries = names.flatMap((name) => open(name).match.reports).flatMap((report) => report.ledger);
  expect(new Set(entries.map(({ deed }) => deed))).toEqual(new Set(DEEDS));
});
