// `npm run golden -w @fourship/plugin-replay`.
import { formatHash, type SimPlugin } from '@fourship/core/sim';
import { writeFileSync } from 'node:fs';
import { choosePlugins } from '../../../../tools/build/choose-plugins.ts';
import { record } from '../sim/flights.fixture.ts';
import { GOLDEN, goldenFile } from './golden.fixture.ts';

const simulated = choosePlugins({}).filter(({ entries }) => entries.includes('sim'));
const plugins: SimPlugin[] = await Promise.all(
  simulated.map(async ({ name }) => (await import(`${name}/sim`)).default),
);

for (const { name, flight } of GOLDEN) {
  const { run, file } = record({ ...flight, plugins });
  writeFileSync(goldenFile(name), file);
  console.log(`${name}: ${run.outcome} after ${run.tick} ticks, hash ${formatHash(run.hash())}, ${file.length} bytes`);
}
