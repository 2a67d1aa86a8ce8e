import type { Question } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { KeptLink } from '../../shared/link.ts';

/** What a player is asked before a link goes. */
export function withdrawQuestion({ title }: KeptLink): Question {
  return {
    title: t('Withdraw this link?'),
    detail: t('Nobody will be able to open “{title}”. A chat app may keep its preview.', { title }),
    action: t('Withdraw'),
  };
}
