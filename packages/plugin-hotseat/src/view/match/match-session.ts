import { build, createRun, type Frame, type Host, type Run } from '@fourship/core/sim';
import { controls, shell, type Screen } from '@fourship/core/view';
import { t } from '@fourship/kit/sim';
import { keepPrivate } from '@fourship/kit/view';
import type { Match } from '../../sim/match/match.ts';
import { packMatch, type Save } from '../saves/save-file.ts';
import { createSaver, exportMatch } from '../saves/stored-matches.ts';
import { forgetMatchAddress, rememberMatchAddress } from './address.ts';
import { createMatchDriver, type MatchDriver } from './driver.ts';

/** A match to be played, new or resumed. */
export interface MatchToPlay {
  readonly id: string;
  readonly save: Save;
  /** The check of the stored save that this came from. */
  readonly check?: string;
  /** Human seats fly and pass by themselves. */
  readonly autopilot: boolean;
  readonly rematch: () => void;
}

/** How long the autopilot looks at a screen that a person would answer. */
const GLANCE_SECONDS = 0.8;

/** A match in play on this device: what it shows, and what it has saved. */
export class MatchSession {
  readonly host: Host;
  readonly id: string;
  readonly autopilot: boolean;
  readonly driver: MatchDriver;
  match: Match;
  flown: readonly Uint8Array[];
  /** The frames of the sortie under way. */
  flight: Frame[];
  /** The players have gone back to the title, or on to something else. */
  left = false;
  /** Resolves once they have. */
  readonly leaving: Promise<void>;
  /** Holds nothing of the match, so a screen over it has nothing to give away. */
  private readonly blank: Run;
  private readonly write: ReturnType<typeof createSaver>;
  private pack: ReturnType<typeof packMatch>;
  private closeScreen?: () => void;

  constructor(host: Host, { id, save, check, autopilot }: MatchToPlay) {
    host.get(keepPrivate)(save.match.seats.map(({ name }) => name));
    this.host = host;
    this.id = id;
    this.autopilot = autopilot;
    this.match = save.match;
    this.flown = save.flown;
    this.flight = [...save.flight];
    this.pack = packMatch(save);
    this.write = createSaver(host, id, check, () => this.stop(t('This match has gone on in another tab.')));
    this.blank = createRun(host.get(build).sim, { ...save.match.rules, seed: 0, crew: [{}] });
    this.driver = createMatchDriver(host.get(controls), this.blank, {
      exportMatch: () => exportMatch(host, id, this.pack(this.flight)),
    });
    this.leaving = new Promise((resolve) => {
      this.driver.dispose = () => {
        this.left = true;
        forgetMatchAddress();
        resolve();
      };
    });
    host.get(shell).play(this.driver, { observed: false, pausable: true });
    // Whichever pad is picked up flies the one pilot.
    host.get(controls).assign([0, 0, 0, 0]);
    host.get(controls).joinable = true;
    rememberMatchAddress(id);
  }

  /** Whether somebody's sortie is on show. */
  get hasPicture(): boolean {
    return this.driver.run !== this.blank;
  }

  /** Whether there is anyone to keep a secret from. */
  get isShared(): boolean {
    return this.match.seats.filter(({ human }) => human).length > 1;
  }

  /** Saves the match as it stands. */
  async save(): Promise<void> {
    if (!this.left) await this.write(this.pack(this.flight));
  }

  /** Moves on to the next turn, and saves. */
  async advanceTo(match: Match, flown: readonly Uint8Array[] = this.flown): Promise<void> {
    Object.assign(this, { match, flown, flight: [] });
    this.pack = packMatch({ match, flown });
    await this.save();
  }

  /** Replaces the screen on show. A cover also takes the picture away. */
  show<Params>(screen: Screen<Params>, params: Params): void {
    if (this.left) return;
    const closeLast = this.closeScreen;
    if (screen.kind === 'cover') this.driver.run = this.blank;
    this.closeScreen = this.host.get(shell).open(screen, params);
    closeLast?.();
  }

  /** Shows a screen until it is answered. After `seconds`, or a glance with the autopilot, `unattended` is the answer. */
  ask<Params, Answer>(
    screen: Screen<Params & { done: (answer: Answer) => void }>,
    params: Params,
    unattended: Answer,
    seconds = Infinity,
  ): Promise<Answer> {
    return new Promise((done) => {
      this.show(screen, { ...params, done });
      void this.driver.wait(this.autopilot ? GLANCE_SECONDS : seconds).then(() => done(unattended));
    });
  }

  /** Takes the screen away, to show the run. */
  uncover(): void {
    this.closeScreen?.();
    this.closeScreen = undefined;
  }

  /** Goes back to the title, saying why. */
  stop(reason: string): void {
    if (this.left) return;
    this.host.get(shell).quit();
    this.host.get(shell).notify(reason);
  }
}
