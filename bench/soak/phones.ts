import {
  KEY_LENGTH,
  randomWord,
  readAddressed,
  SOCKET_PATH,
  VERSION,
  type Welcome,
} from '../../packages/plugin-phone-pads/src/protocol/relay.ts';
import { keepOpen, type KeptOpen } from '../support/keep-open.ts';
import type { Load, Soak } from './load.ts';

const PHONES = 4;
const SEND_MS = 50;
const RETRY_MS = 1000;

/** A screen with four phones. The relay reads nothing that they say, so each phone counts, and the screen echoes it. */
export async function startPhones(soak: Soak): Promise<Load> {
  const url = `${soak.url}/${SOCKET_PATH}`;
  let screen!: KeptOpen;
  const code = await new Promise<string>((resolve) => {
    screen = keepOpen(url, {
      retryMs: RETRY_MS,
      greeting: `screen ${VERSION} ${randomWord(KEY_LENGTH)}`,
      heard(message) {
        if (message.startsWith('{')) resolve((JSON.parse(message) as Welcome).code);
        else if (readAddressed(message)[1] !== '') screen.send(message);
      },
    });
  });

  const echoes = Array<number>(PHONES).fill(0);
  const phones = echoes.map((_, phone) => {
    let last = 0;
    return keepOpen(url, {
      retryMs: RETRY_MS,
      greeting: `phone ${VERSION} ${code}`,
      heard(message) {
        const [from, count] = message.split(' ').map(Number);
        if (from !== phone || !(count > last)) soak.fail(`Phone ${phone} heard "${message}" after its own ${last}.`);
        last = count;
        echoes[phone]++;
      },
    });
  });
  let sent = 0;
  const timer = setInterval(() => {
    sent++;
    phones.forEach((socket, phone) => socket.send(`${phone} ${sent}`));
  }, SEND_MS);

  return {
    progress: () => Object.fromEntries(echoes.map((count, phone) => [`phone ${phone}`, count])),
    finish: () => Promise.resolve({ phoneRoundTrips: echoes.reduce((sum, count) => sum + count) }),
    close() {
      clearInterval(timer);
      for (const socket of [screen, ...phones]) socket.close();
    },
  };
}
