import { msg, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { careerOf } from '../../shared/career.ts';
import { codexKindsOf, thingsOf, type Thing } from '../../shared/content.ts';
import { openersOf } from '../../shared/progress.ts';
import { describeOpeners } from '../../shared/words.ts';
import { factsOf } from './codex-facts.ts';
import { Picture, Sign, type PageProps } from './parts.tsx';
import { Sections } from './sections.tsx';

const HEADINGS: Readonly<Partial<Record<string, string>>> = {
  hull: msg('Hulls'),
  gun: msg('Guns'),
  weapon: msg('Weapons'),
  passive: msg('Passives'),
  reaction: msg('Reactions'),
  enemy: msg('Enemies'),
  boss: msg('Bosses'),
  sector: msg('Sectors'),
};

/** Entries are buttons so that a pad can scroll through them. */
function Entry({ page: { host, content }, thing }: { readonly page: PageProps; readonly thing: Thing }): JSX.Element {
  const { numbers, notes } = factsOf(content, thing);
  const { name, description } = thing.row;
  return (
    <button class="career-card" data-testid={`codex-${thing.row.id}`}>
      <Picture host={host} thing={thing} />
      <span class="career-words">
        <b>{t(name)}</b> {description && <span>{t(description)}</span>}{' '}
        <span class="career-numbers">
          {numbers.map((words) => (
            <span key={words}>{words} </span>
          ))}
        </span>
        {notes.map((words) => (
          <span key={words} class="muted">
            {words}{' '}
          </span>
        ))}
      </span>
    </button>
  );
}

function Entries({ page, things }: { readonly page: PageProps; readonly things: readonly Thing[] }): JSX.Element {
  const { host, content, profile } = page;
  const met = things.filter(({ ref }) => careerOf(profile).met.includes(ref));
  const locks = things.flatMap(({ ref }) =>
    met.some((thing) => thing.ref === ref) ? [] : (describeOpeners(openersOf(content, profile, ref)) ?? []),
  );
  const unmet = things.length - met.length - locks.length;
  return (
    <div class="career-cards">
      {met.map((thing) => (
        <Entry key={thing.ref} page={page} thing={thing} />
      ))}
      {unmet > 0 && (
        <button class="career-card" data-locked="true">
          <span class="career-words">
            {t('{count, plural, one {# is} other {# are}} still out there, to be met in a run.', { count: unmet })}
          </span>
        </button>
      )}
      {locks.map((lock, at) => (
        <button key={at} class="career-card" data-locked="true">
          <Sign host={host} id="lock" />
          <span class="career-words">
            <b>{t('Locked')}</b> <span>{lock}</span>
          </span>
        </button>
      ))}
    </div>
  );
}

/** All that the profile has met, by kind. */
export function CodexPage(page: PageProps): JSX.Element {
  const { content, profile } = page;
  const sections = codexKindsOf(content).flatMap((kind) => {
    const things = thingsOf(content, kind);
    const met = things.filter(({ ref }) => careerOf(profile).met.includes(ref));
    const show = (): JSX.Element => <Entries page={page} things={things} />;
    return things.length > 0
      ? {
          name: t(HEADINGS[kind] ?? content.perkKinds.get(kind) ?? kind),
          count: `${met.length}/${things.length}`,
          show,
        }
      : [];
  });
  return <Sections label={t('Kinds of entry')} sections={sections} />;
}
