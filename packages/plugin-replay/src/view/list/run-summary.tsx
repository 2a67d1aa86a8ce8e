import { clockTime } from '@fourship/core/sim';
import { describeFigures, describeHeadline, formatMoment, msg, pilotName, t, type Figure } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { RunFacts } from '../library/entry.ts';

interface Props {
  readonly run: RunFacts;
  /** Those of this build, which may not be the one that the run was flown in. */
  readonly figures: readonly Figure[];
  readonly wonLabel?: string;
}

function headlineIn({ results, crew }: RunFacts): string | undefined {
  try {
    return (
      results?.headline && describeHeadline(results.headline, (slot) => crew.findLast((one) => one.slot === slot)?.name)
    );
  } catch {
    // It is stored, so one that cannot be said would keep the list from opening ever again.
    return undefined;
  }
}

/** How a run ended, what it was and who flew in it. */
export function RunSummary({ run, figures, wonLabel = msg('Won') }: Props): JSX.Element {
  const { label, crew, startTime, endTime, outcome, results } = run;
  const endings = { won: t(wonLabel), lost: t('Lost'), running: t('Left early') };
  return (
    <div class="replay-facts">
      <p>
        <strong data-result={outcome}>{headlineIn(run) ?? (outcome ? endings[outcome] : t('Unfinished'))}</strong>
        <span>{t(label)}</span>
        <span>{startTime > 0 ? `${clockTime(startTime)}–${clockTime(endTime)}` : clockTime(endTime)}</span>
        {describeFigures(figures, results?.figures ?? {}).map((words) => (
          <span class="muted">{words}</span>
        ))}
        <span class="muted">{formatMoment(run.startedAt)}</span>
      </p>
      <p>
        {crew.map(({ slot, name, bot }, index) => {
          // A row has room for a ship's first figure, which goes with whoever flew it last.
          const own = crew.at(index + 1)?.slot === slot ? [] : describeFigures(figures, results?.pilots.at(slot) ?? {});
          return (
            <span class="replay-flyer">
              <bdi class={`chip p${slot + 1}`}>
                {bot ? t('{name} · bot', { name: pilotName(slot, name) }) : pilotName(slot, name)}
              </bdi>
              {own.length > 0 && <span class="muted">{own[0]}</span>}
            </span>
          );
        })}
      </p>
    </div>
  );
}
