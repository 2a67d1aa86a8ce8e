// `npm run golden -w @fourship/plugin-replay` records the flights that have no sample yet. It never replaces one.
import { choosePlugins } from '@fourship/build';
import type { SimPlugin } from '@fourship/core/sim';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { play, record } from '../sim/flights.fixture.ts';
import { FLIGHTS } from './golden-flights.fixture.ts';
import { factsOf, goldenFile, LEDGER, readLedger } from './golden.fixture.ts';
import { project } from '../../../../tools/project.ts';

const simulated = choosePlugins(project).filter(({ entries }) => entries.includes('sim'));
const plugins: SimPlugin[] = await Promise.all(
  simulated.map(async ({ name }) => (await import(`${name}/sim`)).default),
);
const style = { ...(await resolveConfig(fileURLToPath(LEDGER))), parser: 'json' };
const ledger = readLedger();
const missing = Object.entries(FLIGHTS).filter(([name]) => !(name in ledger));
if (missing.length === 0) console.log('Every flight has its sample. To add one, give a flight a new name.');

for (const [name, flight] of missing) {
  const { file } = record({ ...flight, plugins });
  const { replay, run } = play(file, plugins);
  writeFileSync(goldenFile(name), file, { flag: 'wx' });
  ledger[name] = factsOf(replay, run);
  writeFileSync(LEDGER, await format(JSON.stringify(ledger), style));
  console.log(`Added ${name}: ${run.outcome} after ${run.tick} ticks, ${file.length} bytes`);
}
