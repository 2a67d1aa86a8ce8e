import type { Host } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import { describeError, refusal, signal, t, type ReadonlySignal } from '@fourship/kit/sim';
import { defineScreen } from '@fourship/kit/view';
import { replayService, type WatchOptions } from '@fourship/plugin-replay/contract';
import type { JSX } from 'preact';
import { fetchRun } from '../link-server.ts';

/** A link on its way. */
export interface Opening {
  /** Why it did not open. */
  readonly fault: ReadonlySignal<string | undefined>;
  readonly retry: () => Promise<void>;
}

function OpeningScreen({ params: { fault, retry }, close }: ScreenProps<Opening>): JSX.Element {
  const failed = fault.value !== undefined;
  return (
    <div class="panel confirm" data-testid="link-opening" data-failed={failed || undefined}>
      <h1>{t('Shared run')}</h1>
      <p role="status">{fault.value ?? t('Fetching the run…')}</p>
      <div class="row">
        {failed && <button onClick={() => void retry()}>{t('Try again')}</button>}
        <button onClick={close}>{failed ? t('Close') : t('Cancel')}</button>
      </div>
    </div>
  );
}

/** Fetches a link's run and opens the viewer at its moment, or says why not. `onClose` hears when either is left. */
export function openLink(host: Host, id: string, options: Pick<WatchOptions, 'afterwards' | 'onClose'>): Promise<void> {
  const fault = signal<string>();
  const opening = { wanted: true, fetched: false, stopWaiting: (): void => undefined };

  async function retry(): Promise<void> {
    fault.value = undefined;
    try {
      const replays = host.get(replayService);
      if (!replays)
        throw refusal('no-viewer', 'This copy of the game cannot play replays, so it cannot show a shared run.');
      const { link, replay, snapshot } = await fetchRun(host, id);
      if (!opening.wanted) return;
      opening.fetched = true;
      await replays.watch(replay, { ...options, what: t('This replay'), time: link.time, snapshot });
      close();
      host.get(shell).notify(t('Shared run: {title}', { title: link.title }));
    } catch (error) {
      opening.fetched = false;
      fault.value = describeError(error);
    }
  }

  function onClose(): void {
    opening.wanted = false;
    if (opening.fetched) return;
    options.onClose?.();
    opening.stopWaiting();
  }

  const close = host
    .get(shell)
    .open(defineScreen('link-opening', 'menu', OpeningScreen), { fault, retry }, { onClose });
  // The title waits for this, so Cancel must end it too.
  return new Promise((resolve) => {
    opening.stopWaiting = resolve;
    void retry().then(resolve);
  });
}
