import type { Host } from '@fourship/core/sim';
import { serverAddress, shell, type Screen } from '@fourship/core/view';
import { enterRoom } from './enter-room.ts';
import { reloadInto } from './held-seat.ts';
import type { OnlineMenuParams } from './online-menu.tsx';
import { RoomSession, type SessionScreens } from './room-session.ts';

const onlineMenu: Screen<OnlineMenuParams> = { id: 'online', kind: 'menu', load: () => import('./online-menu.tsx') };
const lobby: Screen<RoomSession> = { id: 'lobby', kind: 'menu', load: () => import('./lobby.tsx') };

/** Opens the menu where a player opens a room or joins one. Backing out of it declines any invitation in the address. */
function openOnlineMenu(host: Host, opening: Pick<OnlineMenuParams, 'code' | 'watch' | 'problem'>): void {
  const { url } = host.get(serverAddress);
  const screens: SessionScreens = { lobby, cutOff: (code, problem) => openOnlineMenu(host, { code, problem }) };
  let open = true;

  async function enter(server: string, code: string | undefined, watch = false): Promise<void> {
    const session = new RoomSession(host, await enterRoom(host, server, code, watch), screens);
    if (!open) return session.client.leave();
    close();
    session.begin();
  }

  function back(): void {
    reloadInto(undefined);
    close();
  }

  const params = {
    ...opening,
    back,
    enter: url === undefined ? undefined : (code?: string, watch?: boolean) => enter(url, code, watch),
  };
  const close = host.get(shell).open(onlineMenu, params, { onBack: back, onClose: () => (open = false) });
}

/** Opens the Online menu. With `?room=CODE` it goes straight on to that room, and with `&watch` as a spectator. */
export default function launch(host: Host, query: URLSearchParams): void {
  openOnlineMenu(host, { code: query.get('room') || undefined, watch: query.has('watch') });
}
