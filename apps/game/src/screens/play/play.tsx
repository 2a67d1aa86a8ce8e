import type { Host } from '@fourship/core/sim';
import { shell, storage, type Launcher, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { defineScreen, pilotOptions, runOptions, type Choice } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameCrew } from '../../input/crew.ts';
import { offeredLaunchers } from '../../offered-launchers.ts';
import { runLauncher } from '../../run-launcher.ts';
import { waysToPlay } from '../title-items.ts';
import { useOneAtATime } from '../use-one-at-a-time.ts';
import { MODE_KEY, offerOptions, recallChoices, type Remembered } from './offer-options.ts';
import { OptionRow } from './option-row.tsx';
import { Seats } from './seats.tsx';

/** The mode, the crew's options and each pilot's own. It opens as it was last left, with the focus on Launch. */
function Play({ host, params, close }: ScreenProps<Remembered>): VNode {
  const [remembered, setRemembered] = useState(params);
  const once = useOneAtATime();
  const ways = waysToPlay(offeredLaunchers(host));
  const way = ways.find(({ id }) => id === remembered[MODE_KEY]) ?? ways.at(0);
  const options = way ? offerOptions(host, way.id, remembered) : [];
  const query = new URLSearchParams(options.map(({ option, chosen }) => [option.id, `${chosen.value}`]));

  function remember(key: string, value: Choice['value']): void {
    setRemembered((old) => ({ ...old, [key]: value }));
    void host.get(storage).write(key, value);
  }

  return (
    <div class="play" data-testid="play">
      <header>
        <div>
          <h1>{t(way?.label ?? 'Play')}</h1>
          <p class="muted">{way ? t(way.description) : t('This copy of the game has no way to play.')}</p>
        </div>
        <button onClick={close}>{t('Back')}</button>
        <button
          class="primary"
          data-autofocus
          data-start
          disabled={!way}
          onClick={() => way && once(() => runLauncher(host, way, query))}
        >
          {t('Launch')}
        </button>
      </header>
      {ways.length > 1 && (
        <div class="play-modes" role="group" aria-label={t('Mode')}>
          {ways.map(({ id, label }) => (
            <button key={id} aria-pressed={id === way?.id} onClick={() => remember(MODE_KEY, id)}>
              {t(label)}
            </button>
          ))}
        </div>
      )}
      <div class="play-options">
        {options.map((offered) => (
          <OptionRow
            key={offered.option.id}
            {...offered}
            choose={({ value }) => remember(offered.option.storageKey, value)}
          />
        ))}
      </div>
      <Seats host={host} />
    </div>
  );
}

const playScreen = defineScreen('play', 'menu', Play);

/** Whether any of these launchers has something to choose before its run. */
export function hasChoices(host: Host, ways: readonly Launcher[]): boolean {
  const isOfAWay = (launcher: string): boolean => ways.some(({ id }) => id === launcher);
  return host.all(pilotOptions).length > 0 || host.all(runOptions).some(({ launchers }) => launchers.some(isOfAWay));
}

/** Opens the screen before a run. */
export async function openPlay(host: Host): Promise<void> {
  const [crew, remembered] = [host.get(gameCrew), await recallChoices(host)];
  // Here A on a pad takes a free seat, as each of them says. If nobody does, the first pad is P1's again afterwards.
  const settled = crew.settle();
  const onClose = (): void => void (settled && crew.seats.filter(Boolean).length === 1 && crew.reset());
  host.get(shell).open(playScreen, remembered, { onClose });
}
