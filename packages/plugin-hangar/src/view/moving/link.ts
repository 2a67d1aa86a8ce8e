import { readJsonFile } from '@fourship/core/sim';
import { inflateAtMost, refusal, t } from '@fourship/kit/sim';
import { deflateSync, strToU8 } from 'fflate';
import type { Profile } from '../../contract/index.ts';
import { profileDocument } from '../../shared/profile.ts';
import { LINK_MARK } from './link-mark.ts';

/** A link to the game at `address`, with the profile after the `#`, which a browser sends to no server. */
export function linkTo(address: string, profile: Profile): string {
  const url = URL.canParse(address.trim()) ? new URL(address.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw refusal('bad-address', 'The address must start with http:// or https://.');
  url.search = url.hash = '';
  const packed = deflateSync(strToU8(JSON.stringify(profileDocument.write({ ...profile, ledger: [] }))), { level: 9 });
  const text = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  return `${url.href}${LINK_MARK}${text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The profile in a link to any address. Mail and chat may have broken it over lines, or put marks round it. */
export function readLink(link: string): Profile {
  const what = t('The link');
  profileDocument.checkSize(link.length, what);
  const text = /^[\w-]+/.exec(link.replace(/\s/g, '').split(LINK_MARK).at(1) ?? '')?.[0];
  if (text === undefined) throw refusal('other-format', 'That link holds no profile. Copy the whole of it.');
  // A last character by itself holds no whole byte, and only a link that was cut short has one.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  const packed = Uint8Array.from(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  return profileDocument.read(readJsonFile(inflateAtMost(packed, profileDocument.maxBytes, what), what), what);
}
