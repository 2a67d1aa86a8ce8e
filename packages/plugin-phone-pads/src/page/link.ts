import { keepSocket, type InputSample } from '@fourship/kit/view';
import type { Farewell, ScreenMessage } from '../protocol/pad-view.ts';
import { Closed, CODE_LENGTH, SOCKET_PATH, VERSION } from '../protocol/relay.ts';
import { HELD_MS, IDLE_MS, isAtRest, NO_THUMBS, packThumbs } from '../protocol/thumbs.ts';
import { identify } from './identity.ts';
import type { Say } from './part.ts';

/** How the link stands. After the first three it has stopped trying. */
export type LinkState = 'connecting' | 'linked' | 'reconnecting' | 'unanswered' | 'incomplete' | 'outdated' | Farewell;

/** The way to the screen. */
export interface Link {
  readonly say: Say;
  /** What the thumbs are doing now. */
  readonly hold: (thumbs: InputSample) => void;
  /** Connects, or tries again. */
  readonly start: () => void;
}

/** Under a frame at 60 Hz, so that only a faster display's moves are thinned out. */
const STICK_GAP_MS = 12;
const HELLO_MS = 500;
const PATIENCE_MS = 3500;
/** A phone that is left on the table stops calling a screen that has gone. */
const GIVE_UP_MS = 120_000;

/** Keeps a link to the screen whose code and pass follow the address's #. */
export function createLink(heard: (message: ScreenMessage) => void, changed: (state: LinkState) => void): Link {
  const invitation = location.hash.slice(1);
  const [code, pass] = [invitation.slice(0, CODE_LENGTH), invitation.slice(CODE_LENGTH)];
  const hello = JSON.stringify({ type: 'hello', ...identify(), pass });
  let state: LinkState = 'connecting';
  let thumbs = NO_THUMBS;
  let sentAt = 0;
  let seekingSince = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const become = (next: LinkState): void => changed((state = next));
  const isTrying = (): boolean => ['connecting', 'linked', 'reconnecting'].includes(state);

  function speakIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(speak, milliseconds);
  }

  /** Says hello until the screen answers, and from then on what the thumbs do. */
  function speak(): void {
    sentAt = performance.now();
    socket.send(state === 'linked' ? packThumbs(thumbs) : hello);
    speakIn(state !== 'linked' ? HELLO_MS : isAtRest(thumbs) ? IDLE_MS : HELD_MS);
  }

  function stop(next: LinkState): void {
    socket.stop();
    clearTimeout(timer);
    become(next);
  }

  const socket = keepSocket({
    url: new URL(`../${SOCKET_PATH}`, location.href),
    greeting: () => `phone ${VERSION} ${code}`,
    patienceMs: PATIENCE_MS,
    retryMs: 1500,
    opened: speak,
    heard(text) {
      const message = JSON.parse(text) as ScreenMessage;
      if (message.farewell) return stop(message.farewell);
      heard(message);
      if (state === 'linked') return;
      become('linked');
      speak();
    },
    lost(why) {
      clearTimeout(timer);
      if (why === Closed.outdated) return stop('outdated');
      if (state === 'linked') {
        seekingSince = performance.now();
        become('reconnecting');
      } else if (performance.now() - seekingSince > (state === 'connecting' ? PATIENCE_MS * 4 : GIVE_UP_MS)) {
        stop('unanswered');
      }
    },
  });

  function start(): void {
    if (!/^[\w-]+$/.test(invitation) || pass.length !== CODE_LENGTH) return become('incomplete');
    seekingSince = performance.now();
    become(state === 'linked' || state === 'reconnecting' ? 'reconnecting' : 'connecting');
    socket.renew();
  }

  function resume(): void {
    if (!isTrying() && state !== 'unanswered') return;
    if (!document.hidden) start();
    else if (isTrying()) stop(state === 'connecting' ? state : 'reconnecting');
  }
  // A locked phone's socket dies without a word, so it is closed in good time and opened afresh.
  document.addEventListener('visibilitychange', resume);
  addEventListener('online', resume);

  return {
    start,
    say: (message) => void (state === 'linked' && socket.send(JSON.stringify(message))),
    hold(now) {
      const urgent = now.buttons !== thumbs.buttons || isAtRest(now) !== isAtRest(thumbs);
      thumbs = now;
      if (state !== 'linked') return;
      const wait = sentAt + STICK_GAP_MS - performance.now();
      if (urgent || wait <= 0) speak();
      else speakIn(wait);
    },
  };
}
