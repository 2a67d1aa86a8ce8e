import { isLoopback } from '@fourship/kit/view';

/** A link to a room. */
export interface Invitation {
  readonly link: string;
  /** The same for a spectator. */
  readonly watchLink: string;
  /** False when it leads to this machine's loopback, which is no use to anybody else. */
  readonly shareable: boolean;
}

/** The addresses that an invitation could use. */
export interface Addresses {
  readonly page: string;
  readonly server: string;
  /** From the server's `--public-url` or `--lan`. */
  readonly publicUrl: string | undefined;
}

/** The server's public address, unless the game is a site of its own, whose guests should get the same build. */
export function invitationTo(code: string, { page, server, publicUrl }: Addresses): Invitation {
  const here = new URL(page);
  const ownSite = here.origin !== new URL(server).origin && !isLoopback(here);
  const link = publicUrl === undefined || ownSite ? here : new URL(publicUrl);
  link.search = `?room=${code}`;
  link.hash = '';
  return { link: link.href, watchLink: `${link.href}&watch=1`, shareable: !isLoopback(link) };
}
