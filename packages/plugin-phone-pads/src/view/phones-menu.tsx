import type { ScreenProps } from '@fourship/core/view';
import { pilotName, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { GatheredPhones } from './gathered-phones.ts';
import { PadLink } from './pad-link.tsx';

/** The phones that have joined, each of which can be put out. */
export default function PhonesMenu({ params: gathered, close }: ScreenProps<GatheredPhones>): JSX.Element {
  const link = gathered.link.value;
  return (
    <div class="panel phones-menu">
      <h1>{t('Phones')}</h1>
      <div class="phones-columns">
        {link === undefined ? <p role="status">{t('The server cannot be reached.')}</p> : <PadLink link={link} />}
        <div class="stack">
          <ul class="stack">
            {gathered.phones.value.map((phone) => {
              const slot = gathered.slotOf(phone);
              return (
                <li key={phone.identity.number}>
                  {slot !== undefined && <span class={`chip p${slot + 1}`}>{pilotName(slot)}</span>}
                  <span class="phones-name">
                    {phone.name} {!phone.present.value && <span class="muted">{t('Away')}</span>}
                  </span>
                  <button aria-label={t('Remove {name}', { name: phone.name })} onClick={() => gathered.remove(phone)}>
                    {t('Remove')}
                  </button>
                </li>
              );
            })}
          </ul>
          <p class="muted">{t('Anybody who has seen the code can join. Removing a phone changes it.')}</p>
        </div>
      </div>
      <div class="row">
        <button onClick={() => gathered.changeCode()}>{t('Change the code')}</button>
        <button data-autofocus onClick={close}>
          {t('Back')}
        </button>
      </div>
    </div>
  );
}
