import type { ComponentType } from 'preact';
import type { Driver, RunObserver } from '../sim/drivers.ts';
import { defineService, defineSlot, type Host, type Lazy, type Service, type Slot } from '../sim/host/slots.ts';

/** What every screen is given. */
export interface ScreenProps<Params = undefined> {
  readonly host: Host;
  readonly params: Params;
  readonly close: () => void;
}

/**
 * Plain semantic HTML from Preact. The game's stylesheet styles it, and its focus navigation drives every button,
 * link and field from pads and keys. Focus starts on `[data-autofocus]`, or on the first control.
 */
export interface Screen<Params = undefined> {
  readonly id: string;
  readonly load: Lazy<ComponentType<ScreenProps<Params>>>;
  /**
   * - `menu` dims the picture, takes the controls and pauses a run that can pause.
   * - `prompt` takes its owner's controls while frames go on, and ignores presses until a release and 350 ms.
   * - `bar` leaves the picture clear and the run going, as a replay's transport does.
   * - `cover` is opaque: nothing is drawn, sounded, rumbled or left in the HUD, and presses are guarded as in a prompt.
   */
  readonly kind: 'menu' | 'prompt' | 'bar' | 'cover';
}

/** How one opening of a screen behaves. */
export interface OpenOptions {
  /** The roster slot whose device alone may drive it. When that device is gone, any may. */
  readonly owner?: number;
  /** For a prompt with a pane for each of several pilots: whose controls it has at the moment. */
  readonly owners?: () => readonly number[];
  /** Screens other than menus that open later go underneath it. */
  readonly staysOnTop?: boolean;
  /** On the couch, the autopilot flies the `owners`' ships meanwhile. */
  readonly standIn?: boolean;
  /** What B and Esc do. A `menu` closes by default; over the other kinds, the pause menu opens. */
  readonly onBack?: () => void;
  /** Called once, however the screen is closed. */
  readonly onClose?: () => void;
}

/** What a player is asked before something that cannot be undone, in their language. */
export interface Question {
  readonly title: string;
  /** What would be lost. */
  readonly detail?: string;
  /** The label of the button that agrees: "Delete", and never "Yes". */
  readonly action: string;
}

/** How the shell treats a driver's runs. */
export interface PlayOptions {
  /** Tell observers of them. False for runs that are only watched, or are secret for now. */
  readonly observed: boolean;
  /** Menus and a lost focus stop the frames. False in a room. */
  readonly pausable: boolean;
  /** Show the results when a run ends, and call this for "Play again". Without it the driver shows its own. */
  readonly again?: () => void;
  /** What that button says instead, marked with `msg`. */
  readonly againLabel?: string;
}

/** The game app's menus and frame loop. */
export interface Shell {
  /** What is being played. Undefined on the title screen. */
  readonly driver: Driver | undefined;
  /** Closes every screen, puts the last driver away and runs this one. */
  play(driver: Driver, options: PlayOptions): void;
  /** Puts the driver away and goes back to the title. */
  quit(): void;
  /** Has `mayLeave` ask this while it gives a question, until the returned function is called. The newest is asked. */
  guardLeaving(question: () => Question | undefined): () => void;
  /** Await it before a `play` or `quit` that a player sets off. It asks them if a run or a room would be lost. */
  mayLeave(): Promise<boolean>;
  /** Opens a screen on top of the others, and returns what closes it. */
  open<Params>(screen: Screen<Params>, params: Params, options?: OpenOptions): () => void;
  /** Shows a short notice, as text. */
  notify(message: string): void;
  /** Lets the player pick a file, and hands it to the file openers. */
  pickFile(): void;
  /** Saves a file to the player's downloads. */
  download(name: string, content: Blob): void;
}

/** Provided by the game app. */
export const shell: Service<Shell> = defineService('shell');

/** Where on the title something belongs. A build with little to offer shows it all at once. */
export type TitleGroup = 'play' | 'together' | 'hangar';

/** A way to start playing: a driver paired with a scenario, as an entry on the title screen. */
export interface Launcher {
  /** `?mode=` names this. */
  readonly id: string;
  readonly label: string;
  readonly description: string;
  /** Lower comes first. */
  readonly order: number;
  /** `play` when left out. */
  readonly group?: TitleGroup;
  /** A query parameter that also starts it, such as `room`. */
  readonly parameter?: string;
  /** No menu lists it, and only its `parameter` starts it. */
  readonly unlisted?: boolean;
  /**
   * What it can start, so that it is hidden while they are all switched off. When left out, that is the scenario with
   * its id, or failing that its plugin's scenarios.
   */
  readonly scenarios?: (host: Host) => readonly string[];
  /** `query` is the page's when the address started it. From the menu, it has the options chosen there. */
  readonly load: Lazy<(host: Host, query: URLSearchParams) => void | Promise<void>>;
}

/** The title screen's ways to play. Bots fly the first one's scenario behind the title, if it names one. */
export const launchers: Slot<Launcher & { readonly backdrop?: string }> = defineSlot('view.launchers');

/** A button that a plugin adds to one of the game's own menus. */
export interface MenuEntry {
  readonly menu: 'title' | 'pause' | 'results' | 'settings';
  readonly label: string;
  /** Lower comes first. */
  readonly order: number;
  readonly when?: (host: Host) => boolean;
  /** It comes first and has the focus: on the title above Play, and on the results in place of "Play again". */
  readonly primary?: boolean;
  /** On the title. Without one, it is a small button beside Settings. */
  readonly group?: Exclude<TitleGroup, 'play'>;
  /** On the title, a line about it in the player's language. */
  readonly describe?: (host: Host) => string;
  /** Its button's `data-testid`. */
  readonly testId?: string;
  /** `slot` is the pilot who opened the menu, if one did. */
  readonly activate: (host: Host, slot: number | undefined) => void;
}

/** Plugins' buttons in the game's menus. */
export const menuEntries: Slot<MenuEntry> = defineSlot('view.menu-entries');

/** Takes a kind of file that a player picks or drops on the page. */
export interface FileOpener {
  /** What it opens, for the message about a file that nobody takes: "a replay". */
  readonly kind: string;
  /** Whether the file is its kind, from its lower-cased name and first 4 kB. */
  readonly claims: (name: string, head: Uint8Array) => boolean;
  /** Checks the size before reading. A `FourshipError` is shown to the player. */
  readonly load: Lazy<(host: Host, file: File) => Promise<void>>;
}

/** The kinds of file that this build opens. */
export const fileOpeners: Slot<FileOpener> = defineSlot('view.file-openers');

/** Loaded at start-up, and told of every observed run. */
export const observers: Slot<{ readonly load: Lazy<(host: Host) => RunObserver> }> = defineSlot('view.observers');

/** Runs once, before the title screen or the first run. Keep it quick, and never wait for a network. */
export const startupTasks: Slot<(host: Host) => void | Promise<void>> = defineSlot('view.startup-tasks');
