import { signal } from '@fourship/kit/sim';
import type { InputHub } from '@fourship/kit/view';
import type { Farewell, ScreenMessage } from '../protocol/pad-view.ts';
import type { PhoneMessage } from '../protocol/phone-messages.ts';
import { CODE_LENGTH, randomWord } from '../protocol/relay.ts';
import type { Pairing } from './pairing.ts';
import { Phone, type PhoneSurroundings } from './phone.ts';

/** Four fly, and the rest wait for a seat. */
export const MAX_PHONES = 8;

const REMEMBERED_LINES = 1000;

/** Which phones a screen has let in, and which connection is whose. */
export class GuestList {
  readonly phones = signal<readonly Phone[]>([]);
  /** The part of the link that lets a new phone in. */
  readonly pass = signal('');
  /** Each is answered once, so that a flood from one cannot spend this screen's allowance. */
  private readonly hungUp = new Set<string>();
  private readonly hub: InputHub;
  private readonly surroundings: PhoneSurroundings;

  /** The phones that were flying before a reload are seated at once, so that each has the seat that it had. */
  constructor(hub: InputHub, surroundings: PhoneSurroundings, { pass, phones }: Pick<Pairing, 'pass' | 'phones'>) {
    this.hub = hub;
    this.surroundings = surroundings;
    this.pass.value = pass;
    for (const { player, ...identity } of [...phones].sort((a, b) => (a.player ?? 0) - (b.player ?? 0))) {
      const phone = new Phone(identity, surroundings);
      this.phones.value = [...this.phones.value, phone];
      if (player !== undefined) this.seat(phone, player);
    }
  }

  /** What to keep for a reload. */
  describe(): Pick<Pairing, 'pass' | 'phones'> {
    const phones = this.phones.value.map((phone) => ({
      ...phone.identity,
      player: phone.present.value ? this.hub.playerOf(phone) : undefined,
    }));
    return { pass: this.pass.value, phones };
  }

  onLine(line: string): Phone | undefined {
    return this.phones.value.find((phone) => phone.line === line);
  }

  /** Lets in a phone that is known, or that has the pass. Any other is told why not. */
  admit(line: string, { tab, browser, pass }: Extract<PhoneMessage, { type: 'hello' }>): Phone | undefined {
    const all = this.phones.value;
    const known =
      all.find(({ identity }) => identity.tab === tab) ??
      // Scanning the code again opens a new tab, and the old one has gone quiet by then.
      all.find((phone) => phone.identity.browser === browser && phone.line === undefined);
    if (!known && pass !== this.pass.value) return this.dismiss(line, 'expired');
    const phone = known ?? this.add(tab, browser);
    if (!phone) return this.dismiss(line, 'crowded');
    if (phone.line !== undefined && phone.line !== line) this.dismiss(phone.line, 'replaced');
    phone.identity = { ...phone.identity, tab };
    phone.useLine(line);
    // One that was here a moment ago with no seat has been left without one on purpose, or has been told so already.
    if (!phone.present.value) this.seat(phone);
    return phone;
  }

  /** Its ship waits for it. */
  markAway(phone: Phone): void {
    this.hangUp(phone.line);
    phone.useLine(undefined);
    phone.present.value = false;
    this.hub.disconnect(phone);
  }

  forget(phone: Phone, why: Farewell): void {
    if (phone.line !== undefined) this.dismiss(phone.line, why);
    phone.useLine(undefined);
    this.phones.value = this.phones.value.filter((other) => other !== phone);
    this.hub.leave(phone);
  }

  /** It has seen the pass, so that changes too. */
  remove(phone: Phone): void {
    this.changePass();
    this.forget(phone, 'removed');
  }

  changePass(): void {
    this.pass.value = randomWord(CODE_LENGTH);
  }

  /** A phone that is hung up on comes back, and says who it is. */
  hangUp(line: string | undefined): void {
    if (line === undefined) return;
    if (this.hungUp.size >= REMEMBERED_LINES) this.hungUp.clear();
    this.hungUp.add(line);
    this.surroundings.send(line, '');
  }

  hasHungUp(line: string): boolean {
    return this.hungUp.has(line);
  }

  private dismiss(line: string, farewell: Farewell): undefined {
    this.surroundings.send(line, JSON.stringify({ farewell } satisfies ScreenMessage));
    this.hangUp(line);
  }

  private seat(phone: Phone, player?: number): void {
    phone.present.value = true;
    phone.silentRefreshes = 0;
    this.hub.join(phone, player);
  }

  private add(tab: string, browser: string): Phone | undefined {
    if (this.phones.value.length >= MAX_PHONES) {
      const idle = this.phones.value.find((phone) => !phone.present.value && this.hub.playerOf(phone) === undefined);
      if (!idle) return undefined;
      this.forget(idle, 'crowded');
    }
    let number = 1;
    while (this.phones.value.some(({ identity }) => identity.number === number)) number++;
    const phone = new Phone({ tab, browser, number }, this.surroundings);
    this.phones.value = [...this.phones.value, phone];
    return phone;
  }
}
