import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { openOnlineMenu } from './screens.ts';

/** Opens the Online menu. With `?room=CODE` it goes straight on to that room. */
export default function launch(host: Host, query: URLSearchParams): void {
  openOnlineMenu(host.get(shell), { code: query.get('room') || undefined });
}
