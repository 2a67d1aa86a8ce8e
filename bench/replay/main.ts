import { measureSeeking } from './measure-seeking.ts';
import { measureSizes } from './measure-sizes.ts';

const [what = 'size', enemies = '2000', minutes = '60'] = process.argv.slice(2);
const figures = what === 'seek' ? [measureSeeking(Number(enemies), Number(minutes))] : measureSizes();
for (const row of figures) console.log(JSON.stringify(row));
