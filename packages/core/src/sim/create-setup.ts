import { checkValues, keysFor } from './keys/live-keys.ts';
import type { SimPlugin } from './plugin.ts';
import { assembleSetup, type Setup, type SetupRequest } from './setup.ts';

/** Fills a request out with this build's revisions, tunable values and content, less whatever is switched off. */
export function createSetup(plugins: readonly SimPlugin[], request: SetupRequest): Setup {
  const values = request.tunables ?? {};
  if (Object.keys(values).length > 0) checkValues(keysFor(plugins, values), values);
  return assembleSetup(plugins, request);
}
