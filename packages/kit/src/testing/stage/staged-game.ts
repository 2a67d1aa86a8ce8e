import { audio, stage, worldLayers } from '@fourship/core/view';
import { startTestGame, type TestGame, type TestGameOptions } from '../view-host.ts';
import { createListeningOutput, type ListeningOutput } from './listening-output.ts';
import { createTestStage, type TestStage } from './test-stage.ts';

/** A test game that can be seen and heard. */
export interface StagedGame extends TestGame, Omit<ListeningOutput, 'output'> {
  readonly stage: TestStage;
  /** Loads and shows the world layers that the run being played wants. Call it once, after starting a run. */
  showWorld(): Promise<void>;
}

/** `startTestGame`, with a stage and an audio output. */
export async function startStagedGame(options: TestGameOptions = {}): Promise<StagedGame> {
  const picture = createTestStage();
  const { output, ...listening } = createListeningOutput();
  const provides = [stage.provide(() => picture), audio.replace(() => ({ output })), ...(options.provides ?? [])];
  const game = await startTestGame({ ...options, provides });
  return {
    ...game,
    ...listening,
    stage: picture,
    async showWorld() {
      const run = game.shell.driver?.run;
      if (!run) throw new Error('Start a run before showWorld(), which shows the layers that the run wants.');
      for (const { when, load } of game.host.all(worldLayers)) {
        if (when?.(run) ?? true) game.shell.show((await load()).default(game.host));
      }
    },
  };
}
