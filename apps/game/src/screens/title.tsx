import { shell, type Launcher, type ScreenProps } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { liveValues } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { offeredLaunchers } from '../offered-launchers.ts';
import { runLauncher } from '../run-launcher.ts';
import { crewScreen } from './crew-menu.tsx';
import { CrewStrip } from './crew-strip.tsx';
import { Logo } from './logo.tsx';
import { PluginButtons } from './plugin-buttons.tsx';
import { settingsScreen } from './settings-menu.tsx';

/** The ways to play, and the crew as it gathers. */
export function Title({ host }: ScreenProps): VNode {
  const ways = offeredLaunchers(host);
  const { message } = liveValues(host);
  const [pointedAt, describe] = useState<Launcher>();
  const described = ways.find((launcher) => launcher === pointedAt) ?? ways.at(0);
  const launching = useRef(false);

  async function start(launcher: Launcher): Promise<void> {
    if (launching.current) return;
    launching.current = true;
    await runLauncher(host, launcher, new URLSearchParams());
    launching.current = false;
  }

  return (
    <div class="title" data-testid="title">
      <Logo />
      <p class="title-message" role="status" dir="auto" data-testid="title-message">
        {message}
      </p>
      <div class="title-ways">
        {ways.map((launcher, index) => (
          <button
            key={launcher.id}
            class={index === 0 ? 'primary' : undefined}
            aria-description={t(launcher.description)}
            onFocus={() => describe(launcher)}
            onPointerEnter={() => describe(launcher)}
            onClick={() => void start(launcher)}
          >
            {t(launcher.label)}
          </button>
        ))}
      </div>
      <p class="title-description">
        {described ? t(described.description) : t('This copy of the game has no way to play.')}
      </p>
      <div class="title-more">
        <PluginButtons host={host} menu="title" />
        <button onClick={() => host.get(shell).open(crewScreen, undefined)}>{t('Crew')}</button>
        <button onClick={() => host.get(shell).open(settingsScreen, undefined)}>{t('Settings')}</button>
      </div>
      <CrewStrip host={host} />
    </div>
  );
}
