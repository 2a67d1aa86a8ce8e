/** Each entry that waits to be sent has a key of its own, so that two tabs lose nothing. */
export const OUTBOX_PREFIX = 'boards/outbox/';

/** Runs that have ended and are not entered, so that a reload on the results loses none. */
export const FINISHED_PREFIX = 'boards/finished/';

/** The latest setup of each current board, for flying it offline. */
export const SETUP_PREFIX = 'boards/setups/';

/** The name that was last used. */
export const NAME_KEY = 'boards/name';
