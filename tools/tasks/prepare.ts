import { buildIfStale } from '../build-checkout.ts';

/** Makes the full build that the root package ships. It prints nothing on stdout, which `npm pack --json` owns. */
export default async function prepare(): Promise<void> {
  await buildIfStale();
}
