import type { Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import { situationOf, type InputHub, type InputSample } from '@fourship/kit/view';
import { readPhoneMessage, type PhoneMessage } from '../protocol/phone-messages.ts';
import { IDLE_MS, isAtRest, unpackThumbs } from '../protocol/thumbs.ts';
import { choose, type } from './answer-screen.ts';
import { actionsOf, describePad } from './describe-pad.ts';
import { GuestList } from './guest-list.ts';
import type { Pairing } from './pairing.ts';
import type { Phone } from './phone.ts';

/** How often phones are shown what has changed. */
export const REFRESH_MS = 100;

/** A reload or a change of network is usually over sooner, and so pauses nothing. */
const AWAY_REFRESHES = 5000 / REFRESH_MS;

/** A screen's side of its phones, apart from the socket. */
export interface Attendant {
  readonly guests: GuestList;
  /** Takes text from a phone's connection. None means that it has closed. */
  hear(line: string, text: string): void;
  refresh(): void;
}

/** Turns what phones say into input, and the game into what they show. */
export function attendPhones(
  host: Host,
  hub: InputHub,
  pairing: Pairing,
  send: (line: string, text: string) => void,
): Attendant {
  const situation = host.get(situationOf);
  /** The first phone to steer since the last cover. Of a secret run, the others are told nothing. */
  let holder: Phone | undefined;
  const isPrivy = (phone: Phone): boolean =>
    !situation(phone).secret || (phone === holder && !situation(phone).covered);
  const guests = new GuestList(hub, { actions: actionsOf(host), send, isPrivy }, pairing);
  const answeredAt = new WeakMap<Phone, number>();

  /** Who was who at the last refresh, if that was in a run. */
  let crewOfRun = new Map<Phone, number | undefined>();

  /** Quitting to the title sends the crew home, but a phone that is still in somebody's hand keeps its colour. */
  function keepSeats(present: readonly Phone[]): void {
    const inRun = host.get(shell).driver !== undefined;
    for (const [phone, player] of inRun ? [] : crewOfRun) {
      if (player !== undefined && present.includes(phone) && hub.playerOf(phone) === undefined) hub.join(phone, player);
    }
    crewOfRun = new Map(inRun ? present.map((phone) => [phone, hub.playerOf(phone)]) : []);
  }

  function show(phone: Phone): void {
    const [player, slot] = [hub.playerOf(phone), hub.slotOf(phone)];
    phone.show(describePad(host, { player, slot, situation: situation(phone), privy: isPrivy(phone) }));
  }

  function steer(phone: Phone, thumbs: InputSample): void {
    const before = phone.hold(thumbs);
    if (hub.playerOf(phone) === undefined || isAtRest(thumbs)) return;
    if (isAtRest(before) || thumbs.buttons !== before.buttons) hub.press(phone);
    if (!holder && (thumbs.moveX !== 0 || thumbs.moveY !== 0) && situation(phone).flying) holder = phone;
  }

  function obey(phone: Phone, message: PhoneMessage): void {
    if (message.type === 'leave') return guests.forget(phone, 'left');
    if (message.type === 'join') return void hub.join(phone);
    if (hub.playerOf(phone) === undefined) return;
    if (message.type === 'press') return hub.press(phone, message.command, message.repeat);
    hub.press(phone);
    if (message.type === 'choose' && isPrivy(phone)) choose(situation(phone), message);
    if (message.type === 'text' && type(situation(phone), message)) hub.press(phone, 'confirm');
  }

  /** An answer shows a phone that its link is alive. It is not left to a timer, which a hidden tab slows. */
  function acknowledge(phone: Phone): void {
    phone.silentRefreshes = 0;
    if (performance.now() - (answeredAt.get(phone) ?? 0) < IDLE_MS * 0.75) return;
    answeredAt.set(phone, performance.now());
    phone.tell({});
  }

  return {
    guests,
    hear(line, text) {
      if (text === '') return guests.onLine(line)?.useLine(undefined);
      if (guests.hasHungUp(line)) return;
      const thumbs = unpackThumbs(text);
      const message = thumbs ? undefined : readPhoneMessage(text);
      if (message?.type === 'hello') {
        const admitted = guests.admit(line, message);
        if (admitted) show(admitted);
        return admitted && acknowledge(admitted);
      }
      const phone = guests.onLine(line);
      if (!phone) return guests.hangUp(line);
      acknowledge(phone);
      if (thumbs) steer(phone, thumbs);
      else if (message) obey(phone, message);
    },
    refresh() {
      const present = guests.phones.value.filter((phone) => phone.present.value);
      keepSeats(present);
      if (holder && (!present.includes(holder) || situation(holder).covered)) holder = undefined;
      for (const phone of present) {
        if (++phone.silentRefreshes > AWAY_REFRESHES) guests.markAway(phone);
        else if (phone.line !== undefined) show(phone);
      }
    },
  };
}
