/** As the kit's, which would bring a message formatter to the phone. The screen translates these, and sends them. */
const msg = (english: string): string => english;

/** All that the phone's page says for itself. */
export const WORDS = {
  connecting: msg('Looking for the screen…'),
  reconnecting: msg('Reconnecting. Your ship is kept for you.'),
  unanswered: msg('The screen does not answer. Check that the game is open there, or scan its code again.'),
  incomplete: msg('This link is incomplete. Scan the code on the screen.'),
  outdated: msg('The game has been updated. Reload this page and the screen.'),
  removed: msg('The screen has removed this phone. Scan its new code to join again.'),
  left: msg('You have left the crew.'),
  expired: msg('This code is no longer in use. Scan the one on the screen.'),
  replaced: msg('This pilot is being flown from another tab.'),
  crowded: msg('The screen has as many phones as it can take.'),
  seatless: msg('You have no ship yet. Join when the crew has a free seat.'),
  waiting: msg('Another pilot is choosing.'),
  join: msg('Join'),
  retry: msg('Try again'),
  leave: msg('Leave'),
  sure: msg('Really leave?'),
  move: msg('Move'),
  aim: msg('Aim'),
  health: msg('Health'),
  downed: msg('Down'),
  up: msg('Move up'),
  down: msg('Move down'),
  leftwards: msg('Move left'),
  rightwards: msg('Move right'),
  confirm: msg('OK'),
  back: msg('Back'),
  pause: msg('Pause'),
  fullScreen: msg('Full screen'),
  done: msg('Done'),
} as const;

/** The same, in any language. */
export type Words = Readonly<Record<keyof typeof WORDS, string>>;

/** Each of them, put through a translation. */
export function wordsIn(translate: (english: string) => string): Words {
  return Object.fromEntries(Object.entries(WORDS).map(([key, english]) => [key, translate(english)])) as Words;
}
