import type { VNode } from 'preact';
import { DraftPanel } from '../draft/draft-panel.tsx';
import { hasEdits, proposedValues } from '../draft/draft.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { PreviewOf } from './preview-of.tsx';

function PreviewPage(props: LiveProps): VNode {
  const { host, editor, live, draft } = props;
  return (
    <div class="with-sidebar">
      <div>
        {!hasEdits(draft) && (
          <p>
            Change something in <a href="#tunables">Tunables</a> or <a href="#content">Content</a> first. Bots then fly
            the same seeds on the live values and on your draft, so that you see what it does before anyone plays it.
          </p>
        )}
        <PreviewOf host={host} before={live.values} after={proposedValues(editor.tunables, draft, live)} />
      </div>
      <div class="sidebar">
        <DraftPanel {...props} />
      </div>
    </div>
  );
}

export default withLive(PreviewPage);
