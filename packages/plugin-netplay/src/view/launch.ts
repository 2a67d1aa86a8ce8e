import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { onlineMenu } from './screens.ts';

/** Opens the Online menu. With `?room=CODE` it goes straight on to that room. */
export default function launch(host: Host, query: URLSearchParams): void {
  host.get(shell).open(onlineMenu, { code: query.get('room') || undefined });
}
