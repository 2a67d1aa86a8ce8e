import { formatHash, type Host } from '@fourship/core/sim';
import { stage } from '@fourship/core/view';
import { readFigures } from '@fourship/kit/sim';
import { releasedDebugState } from './compat.ts';
import { gameSession } from './loop/session.ts';
import { screenStack } from './shell/screen-stack.ts';
import { gameStage } from './stage/create-stage.ts';

/** Adds `window.fourship`, whose functions return copies: nothing in it leads back to a run. */
export function exposeDebugState(host: Host): void {
  const session = host.get(gameSession);
  const stack = host.get(screenStack);

  function state(): object {
    // The title's backdrop is not a run, and a cover keeps its run secret.
    const run = session.driver?.run;
    const seen = stack.covered ? undefined : run;
    return {
      tick: run?.tick ?? 0,
      paused: session.paused || (run?.held ?? false),
      outcome: run?.outcome ?? null,
      screen: stack.top?.screen.id ?? null,
      ...releasedDebugState(seen),
      figures: seen ? readFigures(seen) : {},
      camera: stack.covered ? { x: 0, y: 0, zoom: 1 } : { ...host.get(stage).pose },
      drawCalls: host.get(gameStage).drawCalls,
      detail: host.get(stage).detail,
    };
  }

  const hash = (): string | null => (session.driver ? formatHash(session.driver.run.hash()) : null);
  Object.defineProperty(window, 'fourship', { value: Object.freeze({ state, hash }) });
}
