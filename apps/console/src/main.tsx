import { api, flyTrial, tabs } from '@fourship/core/console';
import { build, createHost, messageOf } from '@fourship/core/sim';
import { render, type VNode } from 'preact';
import plugins from 'virtual:fourship/console';
import manifest from 'virtual:fourship/manifest';
import sim from 'virtual:fourship/sim';
import { App } from './shell/app.tsx';
import { mendLanguage } from './shell/mend-language.ts';
import { createSession } from './shell/session.ts';
import './styles/theme.css';
import './styles/elements.css';
import './styles/shell.css';
import { createWorkerPool } from './trials/worker-pool.ts';

function compose(): VNode {
  const session = createSession(new URL('..', location.href));
  try {
    const host = createHost(plugins, [
      build.provide(() => ({ manifest, sim })),
      api.provide(() => session),
      flyTrial.provide(createWorkerPool),
      tabs.fill(
        { id: 'plugins', label: 'Plugins', order: 900, load: () => import('./tabs/plugins.tsx') },
        { id: 'whats-new', label: "What's new", order: 1000, load: () => import('./tabs/whats-new.tsx') },
      ),
    ]);
    return <App host={host} session={session} />;
  } catch (error) {
    return <p role="alert">The console cannot start. {messageOf(error)}</p>;
  }
}

mendLanguage();
render(compose(), document.getElementById('console') ?? document.body);
