import { t } from '@fourship/kit/sim';
import type { InputDevice } from '@fourship/kit/view';
import type { SettingsStore } from '../settings/store.ts';
import type { LayOut } from './assists.ts';
import { applyRemaps, controlsOf, type Bindings, type Command } from './bindings.ts';
import { HAT_CONTROLS, isHatAtRest, pressedOnHat } from './hat.ts';
import { padHint } from './hints.ts';
import { sampleOf } from './sample.ts';
import type { ControlScheme } from './scheme.ts';

/** One pad, from being plugged in to being pulled out. Another at the same index is another `Pad`. */
export interface Pad extends InputDevice {
  /** The model's name, which two pads may share. */
  readonly id: string;
  readonly index: number;
  readonly standard: boolean;
  connected: boolean;
  /** The controls that are more than half pressed. */
  readonly active: ReadonlySet<string>;
  readonly defaults: Bindings;
  bindings(): Bindings;
  /** Its layout is unknown, and the player has yet to put that right. */
  needsMapping(): boolean;
  /** How far a command is pressed now, from 0 to 1. */
  pressure(command: Command): number;
  /** Whether this half of an axis could be a trigger that has been let go. */
  mayRestOn(control: string): boolean;
  /** Takes the browser's latest reading. */
  update(reading: Gamepad): void;
}

/** Polls that an axis must spend near the middle to show that it is a stick. A trigger only passes through. */
const CENTRED_POLLS = 10;

/** A pad, from its first reading. */
export function createPad(
  first: Gamepad,
  scheme: ControlScheme,
  settings: Pick<SettingsStore, 'current'>,
  layOut: LayOut,
): Pad {
  const standard = first.mapping === 'standard';
  const values = new Map<string, number>();
  const active = new Set<string>();
  const tapped = new Set<Command>();
  // On an unknown pad, an axis that starts at one end is taken to rest there.
  const restsAt = first.axes.map((value) => (!standard && Math.abs(value) > 0.9 ? Math.sign(value) : 0));
  const centredFor = first.axes.map(() => 0);
  // Chromium and Firefox report a trigger as exactly 0 until its first pull, and only then as resting at −1.
  const unproven = new Set(first.axes.flatMap((value, axis) => (!standard && value === 0 ? `a${axis}-` : [])));
  let hat: number | undefined;
  let latest = first;

  function note(control: string, value: number): void {
    values.set(control, value);
    // It lets go lower than it takes hold, so that a trembling stick is one press.
    if (value > 0.55) active.add(control);
    else if (value < 0.4) active.delete(control);
  }

  function noteAxis(raw: number, axis: number): void {
    if (!standard && isHatAtRest(raw)) hat ??= axis;
    if (axis === hat) {
      const pressed = pressedOnHat(raw);
      for (const control of HAT_CONTROLS) note(control, Number(pressed.includes(control)));
    }
    const value = axis === hat || isHatAtRest(raw) ? 0 : raw || 0;
    centredFor[axis] = Math.abs(value) < 0.3 ? centredFor[axis] + 1 : 0;
    if (centredFor[axis] >= CENTRED_POLLS) restsAt[axis] = 0;
    note(`a${axis}+`, restsAt[axis] > 0 ? 0 : Math.max(0, value));
    note(`a${axis}-`, restsAt[axis] < 0 ? 0 : Math.max(0, -value));
  }

  const pressureOn = (controls: readonly string[]): number =>
    controls.reduce((most, control) => Math.max(most, values.get(control) ?? 0), 0);

  const pad: Pad = {
    kind: 'pad',
    get name() {
      return t('Pad {number}', { number: first.index + 1 });
    },
    identities: [`${first.index} ${first.id}`, first.id],
    hint: (action) => padHint(action, pad, scheme),
    id: first.id,
    index: first.index,
    standard,
    connected: true,
    active,
    get defaults() {
      return standard ? layOut(scheme.defaults.standardPad, pad) : scheme.defaults.unknownPad;
    },
    bindings: () => applyRemaps(pad.defaults, settings.current.pads[first.id]),
    needsMapping: () =>
      !standard && (scheme.shown.aims ? pad.bindings().aimRight.length === 0 : pad.bindings() === pad.defaults),
    pressure: (command) => pressureOn(controlsOf(pad.bindings(), command)),
    mayRestOn: (control) => unproven.has(control),
    update(reading) {
      latest = reading;
      const bound = pad.bindings();
      const wereUp = scheme.actions.filter(({ id }) => pressureOn(bound[id]) <= 0.5);
      reading.axes.forEach(noteAxis);
      reading.buttons.forEach(({ pressed, value }, button) => note(`b${button}`, pressed ? 1 : value));
      for (const { id } of wereUp) if (pressureOn(bound[id]) > 0.5) tapped.add(id);
    },
    sample() {
      const bound = pad.bindings();
      const pressure = (command: Command): number => (tapped.has(command) ? 1 : pressureOn(controlsOf(bound, command)));
      const sample = sampleOf(scheme.actions, pressure, settings.current.deadZone);
      tapped.clear();
      return sample;
    },
    rumble(strength, seconds) {
      // Firefox has no actuator, and some pads have one that refuses this effect.
      const actuator = latest.vibrationActuator as Partial<GamepadHapticActuator> | null | undefined;
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      const done = strength > 0 ? actuator?.playEffect?.('dual-rumble', effect) : actuator?.reset?.();
      Promise.resolve(done).catch(() => undefined);
    },
  };
  return pad;
}
