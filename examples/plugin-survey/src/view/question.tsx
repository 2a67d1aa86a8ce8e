import { serverAddress, shell, type ScreenProps } from '@fourship/core/view';
import { describeError, readAnswer, t } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { ANSWERS } from '../answers.ts';

/** Asks the question, and sends the answer to the game's server. */
export default function Question({ host, close }: ScreenProps): VNode {
  function send(answer: string): void {
    close();
    void fetch(new URL(`api/survey/${answer}`, host.get(serverAddress).url), { method: 'POST' })
      .then(readAnswer)
      .then(() => t('Thank you'), describeError)
      .then((words) => host.get(shell).notify(words));
  }
  return (
    <div class="panel stack">
      <h1>{t('How hard is the game?')}</h1>
      {[...ANSWERS].map(([answer, label]) => (
        <button key={answer} onClick={() => send(answer)}>
          {t(label)}
        </button>
      ))}
      <button onClick={close}>{t('Back')}</button>
    </div>
  );
}
