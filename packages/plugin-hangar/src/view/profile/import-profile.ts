import type { Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { confirm } from '@fourship/kit/view';
import { save } from '../../contract/index.ts';
import { profileDocument } from '../../shared/profile.ts';
import { describeProfile } from './describe-profile.ts';
import { replaceProfile } from './replace-profile.ts';

/** Checks a profile file, then asks before it replaces anything. */
export default async function importProfile(host: Host, file: File): Promise<void> {
  const incoming = await profileDocument.readFile(file);
  await host.get(save).refresh();
  const agreed = await confirm(host, {
    title: t('Import this profile?'),
    detail: t(
      'It has {theirs}. Yours has {yours}, and can still be downloaded from the hangar until the next import.',
      { theirs: describeProfile(incoming), yours: describeProfile(host.get(save).current.value) },
    ),
    action: t('Replace it'),
  });
  if (agreed) host.get(shell).notify(await replaceProfile(host.get(save), host.get(storage), incoming));
}
