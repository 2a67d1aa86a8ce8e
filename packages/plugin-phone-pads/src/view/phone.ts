import type { Action } from '@fourship/core/view';
import { msg, signal, t } from '@fourship/kit/sim';
import type { ButtonAction, InputDevice, InputSample } from '@fourship/kit/view';
import type { PadView, ScreenMessage } from '../protocol/pad-view.ts';
import { NO_THUMBS, SILENCE_MS } from '../protocol/thumbs.ts';

/** What a screen knows a phone by. */
export interface PhoneIdentity {
  readonly tab: string;
  readonly browser: string;
  readonly number: number;
}

/** What all the phones of a screen share. */
export interface PhoneSurroundings {
  readonly actions: readonly ButtonAction[];
  readonly send: (line: string, text: string) => void;
  /** Whether a phone may be told of the run. */
  readonly isPrivy: (phone: Phone) => boolean;
}

const HINTS = new Map([
  ['move', msg('Left thumb')],
  ['aim', msg('Right thumb')],
  ['confirm', msg('OK')],
  ['back', msg('Back')],
  ['pause', msg('Pause')],
]);

/** The shortest buzz that a phone's motor makes felt. */
const LEAST_BUZZ_MS = 25;
/** A game may rumble at every tick, which would be more messages than the server allows. */
const BUZZ_GAP_MS = 50;

/** One phone, through all its reloads and reconnections, so that the crew never sees it change. */
export class Phone implements InputDevice {
  readonly kind = 'pad';
  readonly returns = true;
  /** It has been heard lately. */
  readonly present = signal(false);
  identity: PhoneIdentity;
  /** Its connection, while it has one. */
  line: string | undefined;
  /** Counted in refreshes and not by the clock, so that a screen which stalls does not blame its phones. */
  silentRefreshes = 0;
  private readonly surroundings: PhoneSurroundings;
  private thumbs = NO_THUMBS;
  private thumbsAt = 0;
  private tapped = 0;
  private buzzedAt = -Infinity;
  /** Each part of its view, as it was last sent on this line. */
  private readonly shown = new Map<string, string>();

  constructor(identity: PhoneIdentity, surroundings: PhoneSurroundings) {
    this.identity = identity;
    this.surroundings = surroundings;
  }

  get name(): string {
    return t('Phone {number}', { number: this.identity.number });
  }

  /** The same on any screen, so a continued run knows whose ship is whose. It is stored, so it is not the whole secret. */
  get identities(): readonly string[] {
    return [`phone ${this.identity.browser.slice(0, 8)}`];
  }

  hint(action: Action): string {
    const declared = this.surroundings.actions.find(({ id }) => id === action);
    if (declared?.touch === 'none') return declared.automatic ? t('Automatic') : t('Not mapped');
    return t(declared?.label ?? HINTS.get(action) ?? msg('Not mapped'));
  }

  sample(): InputSample {
    const { tapped } = this;
    this.tapped = 0;
    if (performance.now() - this.thumbsAt > SILENCE_MS) return { ...NO_THUMBS };
    return { ...this.thumbs, buttons: this.thumbs.buttons | tapped };
  }

  /** A phone's motor has one strength, so a weaker rumble is a shorter one. */
  rumble(strength: number, seconds: number): void {
    if (strength === 0) this.tell({ buzz: 0 });
    else if (this.surroundings.isPrivy(this) && performance.now() - this.buzzedAt >= BUZZ_GAP_MS) {
      this.buzzedAt = performance.now();
      this.tell({ buzz: Math.max(LEAST_BUZZ_MS, Math.round(strength * seconds * 1000)) });
    }
  }

  /** Takes what its thumbs are doing, and returns what they did before. */
  hold(thumbs: InputSample): InputSample {
    const before = this.thumbs;
    this.thumbs = thumbs;
    this.thumbsAt = performance.now();
    this.tapped |= thumbs.buttons & ~before.buttons;
    return before;
  }

  /** Moves it to another connection, or to none. */
  useLine(line: string | undefined): void {
    this.line = line;
    this.thumbs = NO_THUMBS;
    this.shown.clear();
  }

  tell(message: ScreenMessage): void {
    if (this.line !== undefined) this.surroundings.send(this.line, JSON.stringify(message));
  }

  /** Sends the parts that have changed. */
  show(view: PadView): void {
    const changed = Object.entries(view).filter(([part, value]) => {
      const [before, now] = [this.shown.get(part), JSON.stringify(value)];
      this.shown.set(part, now);
      return now !== before;
    });
    if (changed.length > 0) this.tell(Object.fromEntries(changed));
  }

  /** Some of what it was sent may have been lost, so the next `show` sends everything. */
  forgetShown(): void {
    this.shown.clear();
  }
}
