import type { Host } from '@fourship/core/sim';
import { computed, effect, onChange, signal } from '@fourship/kit/sim';
import { keepPrivate, type InputHub, keepSocket } from '@fourship/kit/view';
import {
  BEAT_MS,
  Closed,
  MAX_BYTES,
  PAGE_PATH,
  readAddressed,
  SOCKET_PATH,
  VERSION,
  type Welcome,
} from '../protocol/relay.ts';
import { attendPhones, REFRESH_MS } from './attend-phones.ts';
import type { GatheredPhones } from './gathered-phones.ts';
import { loadPairing, newPairing, savePairing } from './pairing.ts';

/** Opens this screen's socket, and keeps its phones. While it has none, it runs no timer but the socket's. */
export function startPhones(host: Host, hub: InputHub, server: string): GatheredPhones {
  const pairing = loadPairing();
  const key = signal(pairing.key);
  const welcome = signal<Welcome | undefined>(undefined);
  const encoder = new TextEncoder();
  const attendant = attendPhones(host, hub, pairing, (line, text) => {
    const message = `${line} ${text}`;
    // A prompt that is too long would cost every phone its link. It can still be answered on the screen.
    if (encoder.encode(message).length <= MAX_BYTES.screen) socket.send(message);
    else socket.send(`${line} ${JSON.stringify({ ...(JSON.parse(text) as object), mode: 'menu', choice: null })}`);
  });
  const { guests } = attendant;

  const socket = keepSocket({
    url: new URL(SOCKET_PATH, server),
    greeting: () => `screen ${VERSION} ${key.value}`,
    patienceMs: BEAT_MS * 2.2,
    retryMs: 20_000,
    heard(text) {
      if (welcome.value) return text === '' ? undefined : attendant.hear(...readAddressed(text));
      welcome.value = JSON.parse(text) as Welcome;
      for (const phone of guests.phones.value) phone.forgetShown();
    },
    lost(code) {
      welcome.value = undefined;
      if (code === Closed.outdated) socket.stop();
      if (code !== Closed.replaced) return;
      // This tab was duplicated, and the copy has its phones.
      for (const phone of guests.phones.value) guests.forget(phone, 'replaced');
      key.value = newPairing().key;
      guests.changePass();
    },
  });

  function renew(): void {
    welcome.value = undefined;
    socket.renew();
  }

  const anyPresent = computed(() => guests.phones.value.some(({ present }) => present.value));
  const anyKnown = computed(() => guests.phones.value.length > 0);
  effect(() => {
    if (!anyPresent.value) return undefined;
    const timer = setInterval(() => attendant.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
  // When every phone falls silent, it may be this end that has gone.
  onChange(anyPresent, (any) => !any && anyKnown.value && renew());
  addEventListener('online', renew);
  effect(() => savePairing({ key: key.value, ...guests.describe() }));
  addEventListener('pagehide', () => savePairing({ key: key.value, ...guests.describe() }));
  renew();

  const link = computed(() => {
    const { value } = welcome;
    // After the #, so that it is in no server's log.
    return value && `${value.publicUrl ?? server}${PAGE_PATH}#${value.code}${guests.pass.value}`;
  });
  effect(() => host.get(keepPrivate)([key.value, guests.pass.value]));

  return {
    link,
    phones: guests.phones,
    slotOf: (phone) => hub.slotOf(phone),
    remove: (phone) => guests.remove(phone),
    changeCode: () => guests.changePass(),
  };
}
