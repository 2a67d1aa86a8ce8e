import { shell, type Screen } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { MenuPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { gatheredPhones, type GatheredPhones } from './gathered-phones.ts';
import { PadLink } from './pad-link.tsx';

const phonesScreen: Screen<GatheredPhones> = { id: 'phones', kind: 'menu', load: () => import('./phones-menu.tsx') };

/** The code beside a menu, once the server has answered, and the way to the phones that have joined. */
export default function PhonesPanel({ host, menu }: MenuPanelProps): JSX.Element | null {
  const gathered = host.get(gatheredPhones).value;
  const [link, count] = [gathered?.link.value, gathered?.phones.value.length ?? 0];
  const manages = gathered && count > 0 && menu !== 'play';
  if (link === undefined && !manages) return null;
  return (
    <div class="phones-panel" data-menu={menu}>
      {link !== undefined && <PadLink link={link} />}
      {manages && (
        <button onClick={() => host.get(shell).open(phonesScreen, gathered)}>
          {t('{count, plural, one {# phone} other {# phones}}', { count })}
        </button>
      )}
    </div>
  );
}
