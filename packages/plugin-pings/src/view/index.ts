import { defineViewPlugin, hudWidgets, type ViewPlugin } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { actions } from '@fourship/kit/view';
import { PING_BUTTON } from '../sim/wheel.ts';

/** The Ping button on every kind of device, and what is said with it. */
const view: ViewPlugin = defineViewPlugin({
  id: 'pings',
  core: { min: 2 },
  provides: [
    actions.fillAt(
      { after: ['survival'] },
      {
        id: 'ping',
        bit: PING_BUTTON,
        label: msg('Ping'),
        keys: ['KeyC'],
        secondKeys: ['Comma'],
        pad: ['Y'],
        touch: 'left',
        needsCrew: true,
        longPress: true,
      },
    ),
    hudWidgets.fill({
      id: 'pings',
      when: (run) => run.revision('pings') > 0,
      late: true,
      load: () => import('./pings-widget.ts'),
    }),
  ],
});

export default view;
