import { build, keysOf, usableValues, type Host, type TunableValues } from '@fourship/core/sim';
import { figuresOf } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useRowsOff } from '../switches/use-rows-off.ts';
import { changedTunables, chooseTrials } from './choose-trials.ts';
import { measuresOf } from './measures.ts';
import { PreviewForm } from './preview-form.tsx';
import './preview.css';
import { previewer } from './previewer.ts';
import { TrialReport } from './trial-report.tsx';
import { withRowTrials } from './with-row-trials.ts';

interface PreviewProps {
  readonly host: Host;
  /** Two whole sets of overrides. What this build cannot use is left out of each, as it is in the game. */
  readonly before: TunableValues;
  readonly after: TunableValues;
  /** What `after` is, in lower case. */
  readonly subject?: string;
  /** Which one, where there are several of that subject. */
  readonly name?: string;
}

/** Has bots fly two sets of values, and reports the difference. */
export function PreviewOf({ host, before, after, subject = 'draft', name }: PreviewProps): VNode {
  const { sim } = host.get(build);
  const { latest, start, cancel } = host.get(previewer);
  const owner = `${subject} ${name ?? ''}`;
  const preview = latest.value?.request.owner === owner ? latest.value : undefined;
  const keys = keysOf(sim);
  const [live, draft] = [before, after].map((values) => usableValues(keys, values));
  const sides = JSON.stringify([live, draft]);
  const changed = useMemo(() => withRowTrials(host, changedTunables(keys, live, draft), live, draft), [sides]);
  const measures = useMemo(() => measuresOf(figuresOf(sim)), [sim]);
  const isOff = useRowsOff(host, draft);
  const idle = changed.filter(({ cell, viewOnly }) => cell && !viewOnly && isOff(cell));
  const choices = chooseTrials(
    sim,
    changed.filter((key) => !idle.includes(key)),
  );
  const unseen = changed.filter(({ viewOnly }) => viewOnly).map(({ label }) => label);
  const isStale =
    preview &&
    changedTunables(keys, preview.request.live, live).length +
      changedTunables(keys, preview.request.draft, draft).length >
      0;

  return (
    <>
      {unseen.length > 0 && (
        <p>
          Bots cannot show what only changes the picture or a menu ({unseen.join(', ')}). Use Try it
          {subject === 'draft' && (
            <>
              , in <a href="#tunables">Tunables</a>
            </>
          )}
          .
        </p>
      )}
      {idle.length > 0 && (
        <p>Bots cannot fly a row that is switched off ({idle.map(({ label }) => label).join(', ')}).</p>
      )}
      {(choices.length > 0 || preview?.state === 'flying') && (
        <PreviewForm
          choices={choices}
          preview={preview}
          onStart={(trials, seeds) => void start({ trials, seeds, live, draft, owner })}
          onCancel={cancel}
        />
      )}
      {preview?.fault && <p role="alert">{preview.fault}</p>}
      {isStale && preview.flown.length > 0 && (
        <p class="stale-preview">The {subject} or the live values have changed since this preview was flown.</p>
      )}
      {preview?.flown.map((flown) => (
        <TrialReport key={flown.trial.id} flown={flown} measures={measures} subject={subject} />
      ))}
    </>
  );
}
