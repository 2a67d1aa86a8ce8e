import type { Host } from '@fourship/core/sim';
import { LINK_PARAMETER } from '../../shared/address.ts';
import { openLink } from './open-link.tsx';

/** The address names the run only for as long as it is on show, so that a reload later on does not bring it back. */
function forgetLink(): void {
  const address = new URL(location.href);
  address.searchParams.delete(LINK_PARAMETER);
  history.replaceState(history.state, '', address);
}

/** Opens the run that the page's address names. */
export default function followLink(host: Host, query: URLSearchParams): Promise<void> {
  return openLink(host, query.get(LINK_PARAMETER) ?? '', { onClose: forgetLink });
}
