import { devScript } from '@fourship/build';
import { cachedBundler } from '../build-checkout.ts';
import { project } from '../project.ts';

/** `npm run dev`. */
export default function dev(args: string[]): Promise<void> {
  return devScript(project, cachedBundler, args);
}
