import { buildScript } from '@fourship/build';
import { cachedBundler } from '../build-checkout.ts';
import { project } from '../project.ts';

/** `npm run build`. */
export default function build(args: string[]): Promise<void> {
  return buildScript(project, cachedBundler, args);
}
