import { parseArgs } from 'node:util';
import { buildIfStale } from '../build/build-all.ts';

/** `npm run build`. */
export default async function build(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { without: { type: 'string' }, preset: { type: 'string' }, out: { type: 'string' } },
  });
  await buildIfStale({ ...values, without: values.without?.split(',') });
}
