import { launchers, shell, type Launcher, type ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { runLauncher } from '../launch.ts';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { CrewStrip } from './crew-strip.tsx';
import { crewScreen, settingsScreen } from './index.ts';
import { PluginButtons } from './plugin-buttons.tsx';

/** The ways to play, and the crew as it gathers. */
export function Title({ host }: ScreenProps): VNode {
  const ways = host
    .get(pluginFaults)
    .working(host.owned(launchers))
    .sort((a, b) => a.order - b.order);
  const [described, describe] = useState(ways.at(0));
  const launching = useRef(false);

  async function start(launcher: Launcher): Promise<void> {
    if (launching.current) return;
    launching.current = true;
    await runLauncher(host, launcher, new URLSearchParams());
    launching.current = false;
  }

  return (
    <div class="title" data-testid="title">
      <h1 class="logo">Fourship</h1>
      <div class="title-ways">
        {ways.map((launcher, index) => (
          <button
            key={launcher.id}
            class={index === 0 ? 'primary' : undefined}
            aria-description={launcher.description}
            onFocus={() => describe(launcher)}
            onPointerEnter={() => describe(launcher)}
            onClick={() => void start(launcher)}
          >
            {launcher.label}
          </button>
        ))}
      </div>
      <p class="title-description">{described?.description ?? 'This build has no way to play: add a game’s plugin.'}</p>
      <div class="title-more">
        <PluginButtons host={host} menu="title" />
        <button onClick={() => host.get(shell).open(crewScreen, undefined)}>Crew</button>
        <button onClick={() => host.get(shell).open(settingsScreen, undefined)}>Settings</button>
      </div>
      <CrewStrip host={host} />
    </div>
  );
}
