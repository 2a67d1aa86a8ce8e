import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { viewerActions, type ViewerAction } from '../../contract/index.ts';
import type { Viewer } from './viewer.ts';

/** The buttons that other plugins add to the bar. */
export function PluginActions({ host, viewer }: { host: Host; viewer: Viewer }): JSX.Element {
  const game = host.get(shell);

  async function perform({ load }: ViewerAction): Promise<void> {
    viewer.pause();
    try {
      const { default: act } = await load();
      if (game.driver === viewer) await act(host, viewer.watching());
    } catch (error) {
      game.notify(describeError(error));
    }
  }

  const actions = host.all(viewerActions).toSorted((a, b) => a.order - b.order);
  return (
    <>
      {actions.map((action) => (
        <button key={action.label} type="button" data-testid={action.testId} onClick={() => void perform(action)}>
          {t(action.label)}
        </button>
      ))}
    </>
  );
}
