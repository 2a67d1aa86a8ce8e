import { build, keysOf, modesOn, type Host } from '@fourship/core/sim';
import { roomModesOf } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Overrides } from '../../shared/overrides.ts';
import { ordinaryScenarios } from '../../shared/whole-run-trial.ts';
import './try-it.css';

interface TryItProps {
  readonly host: Host;
  readonly draft: Overrides;
  /** Starts on the title screen, and not in a run. */
  readonly fromTitle?: boolean;
}

/** The real game, on the draft. The plugin's view entry watches the frame's `data-draft` from inside. */
export function TryIt({ host, draft, fromTitle = false }: TryItProps): VNode {
  const { sim } = host.get(build);
  const on = modesOn(sim, draft.values);
  const modes = ordinaryScenarios(sim).filter(({ id }) => on.includes(id));
  const isOffered = (scenario: string): boolean => modes.some(({ id }) => id === scenario);
  // What a new room plays is a mode that pilots can always drop into.
  const usual = (): string => roomModesOf(sim).find(({ scenario }) => isOffered(scenario))?.scenario ?? '';
  const [wanted, setMode] = useState(() => (fromTitle ? '' : usual()));
  const mode = wanted === '' || isOffered(wanted) ? wanted : usual();
  const [restarts, setRestarts] = useState(0);
  const startedOn = useMemo(() => draft.values, [mode, restarts]);
  const isBehind =
    mode !== '' && keysOf(sim).some(({ key, nextRun }) => nextRun && draft.values[key] !== startedOn[key]);
  return (
    <section class="try-it panel" aria-label="Try it">
      <iframe
        key={`${mode} ${restarts}`}
        title="The game, playing on the draft"
        src={mode ? `../?embedded&mode=${encodeURIComponent(mode)}&bots=1` : '../?embedded'}
        data-draft={JSON.stringify(draft)}
      />
      <div class="row">
        <span role="status" class={isBehind ? 'behind' : 'muted'}>
          {isBehind
            ? 'That change applies from the next run. Restart to fly it.'
            : `${mode ? 'You and a wingman' : 'The game'}, in this browser only. Click the game to fly.`}
        </span>
        <select aria-label="Mode" value={mode} onChange={({ currentTarget }) => setMode(currentTarget.value)}>
          <option value="">Title</option>
          {modes.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <button data-repeatable class={isBehind ? 'primary' : ''} onClick={() => setRestarts(restarts + 1)}>
          Restart
        </button>
      </div>
    </section>
  );
}
