import { defineDocument, msg, type DocumentType } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { MAX_DEAD_ZONE, type Remaps } from '../input/bindings.ts';

/** The game's own settings. */
export interface Settings {
  /** The three volumes are from 0 to 1. */
  readonly volume: number;
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly shake: boolean;
  readonly bloom: boolean;
  readonly flashes: boolean;
  /** `system` follows the operating system's wish for reduced motion. */
  readonly motion: 'system' | 'reduced' | 'full';
  readonly autoQuality: boolean;
  readonly overlay: boolean;
  readonly uiScale: number;
  readonly rumble: boolean;
  /** The share of a stick's travel that does nothing. */
  readonly deadZone: number;
  /** Remapped keys, for the first keyboard pilot and the second. */
  readonly keyboard: Remaps;
  readonly arrows: Remaps;
  /** Remapped buttons and axes, by the pad's model. */
  readonly pads: Readonly<Record<string, Remaps>>;
}

/** What a new player starts with. */
export const DEFAULT_SETTINGS: Settings = {
  volume: 0.9,
  effectsVolume: 1,
  musicVolume: 0.8,
  shake: true,
  bloom: true,
  flashes: true,
  motion: 'system',
  autoQuality: true,
  overlay: false,
  uiScale: 1,
  rumble: true,
  deadZone: 0.2,
  keyboard: {},
  arrows: {},
  pads: {},
};

/** The values of `uiScale` that are offered. */
export const UI_SCALES: readonly number[] = [0.85, 1, 1.15, 1.3, 1.5];

const between = (min: number, max: number): z.ZodMiniNumber<number> => z.number().check(z.gte(min), z.lte(max));
const remaps = z.record(z.string(), z.array(z.string()));

const version1 = z.object({
  values: z.partial(
    z.looseObject({
      volume: between(0, 1),
      effectsVolume: between(0, 1),
      musicVolume: between(0, 1),
      shake: z.boolean(),
      bloom: z.boolean(),
      flashes: z.boolean(),
      motion: z.enum(['system', 'reduced', 'full']),
      autoQuality: z.boolean(),
      overlay: z.boolean(),
      uiScale: between(Math.min(...UI_SCALES), Math.max(...UI_SCALES)),
      rumble: z.boolean(),
      deadZone: between(0, MAX_DEAD_ZONE),
      keyboard: remaps,
      arrows: remaps,
      pads: z.record(z.string(), remaps),
    }),
  ),
});

/** The stored form. Plugins' settings are among its values, and each is checked by its own declaration. */
export const settingsDocument: DocumentType<{ values: Readonly<Record<string, unknown>> }> = defineDocument({
  kind: msg('a list of settings'),
  maxBytes: 64 * 1024,
  versions: [{ schema: version1 }],
});
