// The server sends text on this socket and reads nothing: what `GET /api/tunables` would answer, at once and at each
// change, and an empty message at each beat.

/** From the server's address. */
export const PUSH_PATH = 'api/tunables/socket';

/** The `Link` header with which `GET /api/tunables` says that its changes are pushed, after RFC 5989. */
export const PUSH_LINK = '<tunables/socket>; rel="monitor"';

/** Proxies cut a socket after a minute of silence. */
export const BEAT_MS = 25_000;
