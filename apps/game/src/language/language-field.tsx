import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { gameLanguage } from './start-language.ts';

/** As its own speakers write it, so that they find it whatever the page is in. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

/** The choice of language, in a build that has any. */
export function LanguageField({ host }: { host: Host }): VNode | null {
  const language = host.get(gameLanguage);
  if (language.offered.length < 2) return null;

  function choose(tag: string): void {
    language
      .choose(tag || undefined)
      .catch(() => host.get(shell).notify(t('That language could not be fetched. Check your connection.')));
  }

  return (
    <label class="language">
      {t('Language')}
      <select
        data-testid="language"
        value={language.chosen.value ?? ''}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t('Automatic')}</option>
        {language.offered.map((tag) => (
          <option key={tag} value={tag} lang={tag} translate={false}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
