import type { Host } from '@fourship/core/sim';
import { shell, type Question, type Screen, type ScreenProps, type Shell } from '@fourship/core/view';
import type { VNode } from 'preact';
import { t } from '../../sim/messages.ts';
import { defineScreen } from './define-screen.ts';

/** A question on screen. Closing the screen in any other way than by `agree` says no. */
export interface Asking {
  readonly question: Question;
  readonly agree: () => void;
}

function Confirmation({ params: { question, agree }, close }: ScreenProps<Asking>): VNode {
  return (
    <div class="panel confirm" data-testid="confirm">
      <h1>{question.title}</h1>
      {question.detail !== undefined && <p>{question.detail}</p>}
      <div class="row">
        <button data-autofocus onClick={close}>
          {t('Cancel')}
        </button>
        <button class="danger" onClick={agree}>
          {question.action}
        </button>
      </div>
    </div>
  );
}

/** The screen that `confirm` opens. */
export const confirmScreen: Screen<Asking> = defineScreen('confirm', 'menu', Confirmation);

/** `confirm`, for a shell that has no host yet. */
export function askOn(screens: Pick<Shell, 'open'>, question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = (): void => {
      resolve(true);
      close();
    };
    const close = screens.open(confirmScreen, { question, agree }, { onClose: () => resolve(false) });
  });
}

/** Asks before something that cannot be undone, with the focus on Cancel. Resolves to whether the player agreed. */
export function confirm(host: Pick<Host, 'get'>, question: Question): Promise<boolean> {
  return askOn(host.get(shell), question);
}
