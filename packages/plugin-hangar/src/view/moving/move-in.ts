import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { confirm } from '@fourship/kit/view';
import { save, type Profile } from '../../contract/index.ts';
import { mergeProfiles } from '../../shared/merge-profiles.ts';
import { profileDocument } from '../../shared/profile.ts';
import { describeProfile } from '../profile/describe-profile.ts';
import { pieceIn } from './codes.ts';
import { readLink } from './link.ts';

/** One that could not be exported and imported again is refused. */
function mergeWithinLimit(ours: Profile, theirs: Profile): Profile {
  const merged = mergeProfiles(ours, theirs);
  profileDocument.checkSize(profileDocument.writeFile(merged).length, t('The merged profile'));
  return merged;
}

async function mergeLink(host: Host, link: string): Promise<string | undefined> {
  const [incoming, saved] = [readLink(link), host.get(save)];
  await saved.refresh();
  const ours = saved.current.value;
  const merged = mergeWithinLimit(ours, incoming);
  if (JSON.stringify(merged) === JSON.stringify(ours)) return t('This browser already has all that is in that link.');
  const piece = pieceIn(link);
  const agreed = await confirm(host, {
    title: t('Merge this profile with yours?'),
    detail: piece
      ? t('This is code {part} of {parts}. Scan each of them, in any order.', piece)
      : t('It has {theirs}. Together they have {both}. Neither loses anything that it has unlocked.', {
          theirs: describeProfile(incoming),
          both: describeProfile(merged),
        }),
    action: t('Merge'),
  });
  if (!agreed) return undefined;
  await saved.change((now) => mergeWithinLimit(now, incoming));
  return saved.problem.value ?? t('Profiles merged.');
}

/** Asks, then merges the profile in a link with this browser's, and says how that went. */
export default async function moveIn(host: Host, link: string): Promise<void> {
  const news = await mergeLink(host, link).catch(describeError);
  if (news !== undefined) host.get(shell).notify(news);
}
