import { startScript } from '@fourship/build';
import { cachedBundler } from '../build-checkout.ts';
import { project } from '../project.ts';

/** `npm start`. */
export default function start(args: string[]): Promise<void> {
  return startScript(project, cachedBundler, args);
}
