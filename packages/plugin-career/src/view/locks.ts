import type { Host, JsonObject } from '@fourship/core/sim';
import { t } from '@fourship/kit/sim';
import { save } from '@fourship/plugin-hangar/contract';
import { careerOf } from '../shared/career.ts';
import { HOME_SECTOR, topHeatIn } from '../shared/ladder.ts';
import { barredPerksOf, openersOf } from '../shared/progress.ts';
import { describeOpeners } from '../shared/words.ts';
import { careerContent, hasCareer } from './career-content.ts';

function whyTooHot(host: Host, heat: number, { sector }: JsonObject): string | undefined {
  const top = topHeatIn(careerOf(host.get(save).current.value), typeof sector === 'string' ? sector : HOME_SECTOR);
  if (heat <= top) return undefined;
  return heat === 1
    ? t('Win a mission in this sector.')
    : t('Win a mission in this sector at heat {below}.', { below: heat - 1 });
}

/** What would open a choice that the career keeps locked. */
export function whyNotReached(
  host: Host,
  kind: string,
  value: string | number,
  options: JsonObject = {},
): string | undefined {
  if (!hasCareer(host)) return undefined;
  if (kind === 'heat') return whyTooHot(host, Number(value), options);
  return describeOpeners(openersOf(host.get(careerContent).value, host.get(save).current.value, `${kind}:${value}`));
}

/** A player's paint, and the perks that they have yet to unlock. */
export function outfit(host: Host, player: number): JsonObject {
  if (!hasCareer(host)) return {};
  const [content, profile] = [host.get(careerContent).value, host.get(save).current.value];
  const paint = careerOf(profile).paints[player];
  const isWorn = content.things.has(`paint:${paint}`) && openersOf(content, profile, `paint:${paint}`).length === 0;
  const barredPerks = barredPerksOf(content, profile);
  return { ...(isWorn && { paint }), ...(barredPerks.length > 0 && { barredPerks }) };
}
