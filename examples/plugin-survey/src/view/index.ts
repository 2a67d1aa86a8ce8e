import { defineViewPlugin, menuEntries, serverAddress, shell, type Screen } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';

const question: Screen = { id: 'survey', kind: 'menu', load: () => import('./question.tsx') };

export default defineViewPlugin({
  id: 'survey',
  core: { min: 2 },
  provides: [
    menuEntries.fill({
      menu: 'title',
      label: msg('Survey'),
      order: 90,
      when: (host) => host.get(serverAddress).url !== undefined,
      activate: (host) => void host.get(shell).open(question, undefined),
    }),
  ],
});
