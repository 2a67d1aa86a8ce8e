import { readSigned } from '../../packages/plugin-netplay/src/testing/admin.fixture.ts';

/** The sum over these servers of a metric that has no labels. */
export async function sumOfMetric(servers: readonly { readonly url: string }[], name: string): Promise<number> {
  let sum = 0;
  for (const { url } of servers) {
    const found = new RegExp(`^${name} (\\S+)`, 'm').exec(await readSigned(url, '/metrics'));
    if (!found) throw new Error(`${url} has no metric ${name}.`);
    sum += Number(found[1]);
  }
  return sum;
}
