import type { Host } from '@fourship/core/sim';
import { shell, type Screen } from '@fourship/core/view';
import { readProfileFile } from './files.ts';
import type { Profile } from './profile.ts';
import { save } from './save.ts';

const importScreen: Screen<Profile> = {
  id: 'hangar-import',
  kind: 'menu',
  load: () => import('../screen/import-screen.tsx'),
};

/** Checks a profile file, then asks before it replaces anything. */
export default async function importProfile(host: Host, file: File): Promise<void> {
  const incoming = await readProfileFile(file);
  await host.get(save).refresh();
  host.get(shell).open(importScreen, incoming);
}
