import { defineServerPlugin, sockets, type ServerPlugin } from '@fourship/core/server';
import { invitations } from '@fourship/kit/server';

/** Passes messages between screens and their phones under `fourship serve`. It stores nothing. */
const plugin: ServerPlugin = defineServerPlugin({
  id: 'phone-pads',
  core: { min: 2 },
  provides: [
    sockets.fill({ load: () => import('./accept-sockets.ts') }),
    invitations.fill('A phone: scan the QR code on the title screen, and it is a pad'),
  ],
});

export default plugin;
