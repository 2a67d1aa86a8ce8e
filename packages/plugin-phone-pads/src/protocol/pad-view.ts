import type { Words } from './words.ts';

/** The most that can be typed into a field that sets no limit of its own. */
export const MAX_TEXT = 160;

/** A button of the game's. */
export interface PadAction {
  readonly bit: number;
  readonly label: string;
  readonly thumb: 'left' | 'right';
}

/** One button of a prompt. A card has a name and more lines, and any other has only its name. */
export interface PadOption {
  readonly lines: readonly string[];
  readonly card: boolean;
  readonly disabled: boolean;
  readonly pressed: boolean;
  readonly icon?: { readonly path: string; readonly viewBox: string; readonly colour: string };
}

/** A prompt. An answer names its `serial`, so that it is never taken for the answer to a later one. */
export interface PadChoice {
  readonly serial: number;
  readonly title: string;
  readonly hint: string;
  readonly options: readonly PadOption[];
}

/** The text field that a phone may type in. */
export interface PadField {
  readonly serial: number;
  readonly label: string;
  readonly value: string;
  readonly maxLength: number;
  readonly capitals: string;
}

/** All that a phone shows. The screen decides it, in its own language, so the phone knows no game. */
export interface PadView {
  readonly language: { readonly locale: string; readonly words: Words };
  readonly controls: { readonly aims: boolean; readonly actions: readonly PadAction[]; readonly flashes: boolean };
  readonly pilot: { readonly name: string; readonly colour: string } | null;
  /** `wait` is while another pilot has the menu, and `seatless` while the phone has no pilot. */
  readonly mode: 'fly' | 'menu' | 'choose' | 'wait' | 'seatless';
  readonly health: readonly [now: number, most: number] | null;
  readonly down: boolean;
  /** How far each action has recharged, in per cent. */
  readonly ready: readonly number[];
  readonly choice: PadChoice | null;
  readonly field: PadField | null;
}

/** Why a screen will not have a phone. */
export type Farewell = 'removed' | 'left' | 'expired' | 'replaced' | 'crowded';

/** What a screen says to a phone: the parts of its view that have changed, a buzz in milliseconds, or goodbye. */
export interface ScreenMessage extends Partial<PadView> {
  readonly buzz?: number;
  readonly farewell?: Farewell;
}
