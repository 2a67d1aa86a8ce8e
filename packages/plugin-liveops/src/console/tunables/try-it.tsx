import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Overrides } from '../../shared/overrides.ts';

const GAME = '../?embedded&mode=endless&bots=1';

/** The real game, on the draft. The plugin's view entry watches the frame's `data-draft` from inside. */
export function TryIt({ draft }: { readonly draft: Overrides }): VNode {
  const [restarts, setRestarts] = useState(0);
  return (
    <section class="try-it panel" aria-label="Try it">
      <iframe key={restarts} title="The game, playing on the draft" src={GAME} data-draft={JSON.stringify(draft)} />
      <div class="row">
        <span class="muted">You and a wingman, on the draft, in this browser only. Click the game to fly.</span>
        <button onClick={() => setRestarts(restarts + 1)}>Restart</button>
      </div>
    </section>
  );
}
