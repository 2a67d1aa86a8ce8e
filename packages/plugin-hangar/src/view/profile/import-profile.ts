import type { Host } from '@fourship/core/sim';
import { shell, storage } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { confirm } from '@fourship/kit/view';
import { profileDocument, type Profile } from './profile.ts';
import { replaceProfile } from './replace-profile.ts';
import { save } from './save.ts';

function describe({ credits, hulls, weapons, bonuses, runs }: Profile): string {
  const levels = Object.values(bonuses).reduce<number>((sum, level = 0) => sum + level, 0);
  return t(
    '{credits, plural, one {# credit} other {# credits}}, {purchases, plural, one {# purchase} other {# purchases}} and {runs, plural, one {# run} other {# runs}}',
    { credits, purchases: hulls.length + weapons.length + levels, runs },
  );
}

/** Checks a profile file, then asks before it replaces anything. */
export default async function importProfile(host: Host, file: File): Promise<void> {
  const incoming = await profileDocument.readFile(file);
  await host.get(save).refresh();
  const agreed = await confirm(host, {
    title: t('Import this profile?'),
    detail: t(
      'It has {theirs}. Yours has {yours}, and can still be downloaded from the hangar until the next import.',
      { theirs: describe(incoming), yours: describe(host.get(save).current.value) },
    ),
    action: t('Replace it'),
  });
  if (agreed) host.get(shell).notify(await replaceProfile(host.get(save), host.get(storage), incoming));
}
