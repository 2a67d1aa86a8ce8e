import { defineService, type Service } from '../sim/host/slots.ts';

/** Where sounds go. */
export interface AudioOutput {
  readonly context: AudioContext;
  /** These two follow the player's volumes. */
  readonly effects: AudioNode;
  readonly music: AudioNode;
}

/** The game's sound. */
export interface Audio {
  /** Undefined while the browser blocks sound or a `cover` screen is up, so ask each time. */
  readonly output: AudioOutput | undefined;
}

/** Provided by the game app. */
export const audio: Service<Audio> = defineService('audio');

/**
 * This browser's saved data: anything that can be structured-cloned, under keys like `plugin/name`. When storage is
 * blocked or full, the player is told, and writes last only as long as the page.
 */
export interface Storage {
  read(key: string): Promise<unknown>;
  /** Resolves to whether the value will outlive the page. */
  write(key: string, value: unknown): Promise<boolean>;
  /** Reads, changes and writes in one transaction, so two tabs lose nothing. If `change` throws, nothing is written. */
  update<T>(key: string, change: (stored: unknown) => T): Promise<T>;
  remove(key: string): Promise<void>;
  /** In order. */
  keys(prefix: string): Promise<string[]>;
}

/** Provided by the game app. */
export const storage: Service<Storage> = defineService('storage');

/** The player's choices that plugins must respect. They are read live. */
export interface Preferences {
  readonly flashes: boolean;
  readonly reducedMotion: boolean;
}

/** Provided by the game app. */
export const preferences: Service<Preferences> = defineService('preferences');

/** Real time, for what is stored or shown. It never reaches the simulation. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
}

/** Provided by the game app. */
export const clock: Service<Clock> = defineService('clock');

/** The game's server. */
export interface ServerAddress {
  /** Ends in a slash. Undefined on a static site that was built without one. */
  readonly url: string | undefined;
}

/** Provided by the game app. */
export const serverAddress: Service<ServerAddress> = defineService('server-address');
