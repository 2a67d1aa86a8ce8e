import { targetOf, type BuildOptions } from '@fourship/build';
import { bundle } from '@fourship/build/bundle';
import { variantFolder } from '../build-checkout.ts';
import { project } from '../project.ts';

/** The work of the Nx target `workspace:build`. Its options come as JSON in `FOURSHIP_BUILD`, where no shell reads them. */
export default async function bundleVariant([variant]: string[]): Promise<void> {
  const options = JSON.parse(process.env.FOURSHIP_BUILD ?? '{}') as BuildOptions;
  await bundle(targetOf(project, variantFolder(variant), options));
}
