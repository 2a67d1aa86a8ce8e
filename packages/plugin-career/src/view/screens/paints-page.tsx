import { MAX_PILOTS } from '@fourship/core/sim';
import { describeError, pilotName, t } from '@fourship/kit/sim';
import { save } from '@fourship/plugin-hangar/contract';
import { art } from '@fourship/plugin-survival/contract';
import type { JSX } from 'preact';
import type { PaintRow } from '../../contract/index.ts';
import { careerOf, withPaint } from '../../shared/career.ts';
import { thingsOf } from '../../shared/content.ts';
import { openersOf } from '../../shared/progress.ts';
import { describeOpeners } from '../../shared/words.ts';
import { PaintedHull, type PageProps } from './parts.tsx';
import { Sections } from './sections.tsx';

function Swatches({ page, player }: { readonly page: PageProps; readonly player: number }): JSX.Element {
  const { host, content, profile, say } = page;

  const hull = content.things.get(`hull:${profile.hull}`) ?? thingsOf(content, 'hull').at(0);
  const outline = host.get(art).outline(hull?.row ?? { id: 'kestrel' });
  const swatches = thingsOf(content, 'paint')
    .map(({ ref, row }) => ({ paint: row as PaintRow, lock: describeOpeners(openersOf(content, profile, ref)) }))
    .sort((a, b) => Number(a.lock !== undefined) - Number(b.lock !== undefined));
  const worn = swatches.find(({ paint, lock }) => !lock && paint.id === careerOf(profile).paints[player])?.paint;

  function wear(paint: PaintRow | undefined, name: string): void {
    void host
      .get(save)
      .change((now) => withPaint(now, player, paint?.id ?? ''))
      .then(
        () => t('{pilot} wears {paint} from the next run.', { pilot: pilotName(player), paint: name }),
        describeError,
      )
      .then(say);
  }

  return (
    <div class="career-swatches">
      {[{ paint: undefined, lock: undefined }, ...swatches].map(({ paint, lock }) => {
        const name = paint ? t(paint.name) : t('Bare metal');
        const press = (): void =>
          lock ? say(t('{name}: {description}', { name, description: lock })) : wear(paint, name);
        return (
          <button
            key={paint?.id}
            class="career-card"
            aria-pressed={paint === worn}
            data-locked={lock !== undefined}
            onClick={press}
          >
            <PaintedHull outline={outline} paint={paint} />
            <span>{name}</span> {lock && <span class="visually-hidden">{t('Locked')}</span>}
          </button>
        );
      })}
    </div>
  );
}

/** Each player's paint. */
export function PaintsPage(page: PageProps): JSX.Element {
  const sections = Array.from({ length: MAX_PILOTS }, (_, player) => {
    const worn = page.content.things.get(`paint:${careerOf(page.profile).paints[player]}`);
    return {
      name: pilotName(player),
      count: worn && t(worn.row.name),
      show: () => <Swatches page={page} player={player} />,
    };
  });
  return <Sections label={t('Whose paint')} sections={sections} />;
}
