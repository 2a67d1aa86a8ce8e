import { build, withOverrides } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { DraftPanel } from '../draft/draft-panel.tsx';
import { proposedValues } from '../draft/draft.ts';
import { useWatched } from '../parts/hooks.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { changedTunables, chooseTrials } from './choose-trials.ts';
import { PreviewForm } from './preview-form.tsx';
import './preview.css';
import { previewer } from './previewer.ts';
import { TrialReport } from './trial-report.tsx';

function PreviewPage(props: LiveProps): VNode {
  const { host, desk, live, draft } = props;
  const { tunables } = desk;
  const { start, cancel } = host.get(previewer);
  const preview = useWatched(host.get(previewer));
  const proposed = proposedValues(tunables, draft, live);
  const changed = changedTunables(tunables, live.values, proposed);
  const choices = chooseTrials(host.get(build).sim, changed);
  const drawnOnly = changed.filter(({ viewOnly }) => viewOnly).map(({ label }) => label);
  const values = { live: withOverrides(tunables, live.values), draft: withOverrides(tunables, proposed) };
  const isStale =
    preview &&
    JSON.stringify([preview.request.live, preview.request.draft]) !== JSON.stringify([values.live, values.draft]);

  return (
    <div class="with-sidebar">
      <div>
        {changed.length === 0 && (
          <p>
            Change something in <a href="#tunables">Tunables</a> first. Bots then fly the same seeds on the live values
            and on your draft, so that you see what it does before anyone plays it.
          </p>
        )}
        {drawnOnly.length > 0 && (
          <p>
            Bots cannot show what only changes the picture ({drawnOnly.join(', ')}). Use Try it, in{' '}
            <a href="#tunables">Tunables</a>.
          </p>
        )}
        {(choices.length > 0 || preview?.state === 'flying') && (
          <PreviewForm
            choices={choices}
            preview={preview}
            onStart={(trials, seeds) => void start({ trials, seeds, ...values })}
            onCancel={cancel}
          />
        )}
        {preview?.fault && <p role="alert">{preview.fault}</p>}
        {isStale && preview.flown.length > 0 && (
          <p class="stale-preview">The draft or the live values have changed since this preview was flown.</p>
        )}
        {preview?.flown.map((flown) => (
          <TrialReport key={flown.trial.id} flown={flown} />
        ))}
      </div>
      <div class="sidebar">
        <DraftPanel {...props} />
      </div>
    </div>
  );
}

export default withLive(PreviewPage);
