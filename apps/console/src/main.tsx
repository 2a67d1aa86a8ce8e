import { api, flyTrial, tabs } from '@fourship/core/console';
import { build, createHost, messageOf } from '@fourship/core/sim';
import { signedIn } from '@fourship/kit/console';
import { followSignals, guardDoublePresses } from '@fourship/kit/view';
import { render, type VNode } from 'preact';
import plugins from 'virtual:fourship/console';
import manifest from 'virtual:fourship/manifest';
import sim from 'virtual:fourship/sim';
import { App } from './shell/app.tsx';
import { mendLanguage } from './shell/mend-language.ts';
import { createSession } from './shell/session.ts';
import { wrapText } from './shell/wrap-text.ts';
import './styles/theme.css';
import './styles/elements.css';
import './styles/shell.css';
import { createWorkerPool } from './trials/worker-pool.ts';

function compose(): VNode {
  // Without any name and password that the address holds, which `fetch` would refuse.
  const session = createSession(new URL('..', location.origin + location.pathname));
  try {
    const host = createHost(plugins, [
      build.provide(() => ({ manifest, sim })),
      api.provide(() => session),
      signedIn.provide(() => session.operator),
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
followSignals();
wrapText();
guardDoublePresses(document.body);
render(compose(), document.getElementById('console') ?? document.body);
