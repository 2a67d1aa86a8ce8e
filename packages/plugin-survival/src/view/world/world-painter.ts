import { BRAND, type Host, type Run } from '@fourship/core/sim';
import { PILOT_COLOURS, type Moment } from '@fourship/core/view';
import { settingValues, type ColourFilter, type SettingValues } from '@fourship/kit/view';
import { Painter } from '@fourship/kit/view/draw';
import { friendlyEffects, MAX_ENEMIES, type Rgb } from '../../contract/index.ts';
import { depictions, type Depictions } from '../art/depict.ts';
import { BARE_HULL } from '../art/hulls.ts';
import { spriteSetFor, type SpriteSet } from './sprite-set.ts';

/** The batches that the whole world is painted with, and the look of this run's rows. */
export class WorldPainter extends Painter {
  readonly groundRings = this.rings('ground');
  readonly groundStreaks = this.streaks('ground', 8192);
  readonly fieldSprites = this.sprites('enemies', MAX_ENEMIES + 8192);
  readonly airRings = this.rings('effects');
  readonly airStreaks = this.streaks('effects', 8192);
  readonly topSprites = this.sprites('pickups');
  readonly depictions: Depictions;
  /** Set by `reset`, which comes before anything is drawn. */
  looks!: SpriteSet;
  /** Whether there are pilots to tell apart. */
  crewed = false;
  private readonly settings: SettingValues;
  /** The one that `looks` were made with. */
  private filter: ColourFilter | undefined;

  constructor(host: Host) {
    super(host);
    this.depictions = host.get(depictions);
    this.settings = host.get(settingValues);
  }

  /** Draws pilots' attacks, as brightly as the player wants them. */
  friendly(draw: () => void): void {
    this.faded(this.settings.get(friendlyEffects), draw);
  }

  /** The colour of a roster slot's ship. */
  colourOf(slot: number): Rgb {
    return (this.crewed || BRAND.ownColours) && slot < PILOT_COLOURS.length ? PILOT_COLOURS[slot] : BARE_HULL;
  }

  protected override reset(moment: Moment): void {
    this.filter = undefined;
    super.reset(moment);
  }

  protected override advance(run: Run, seconds: number): void {
    super.advance(run, seconds);
    this.crewed = run.pilots.present.length > 1;
    if (this.filter === this.filterInUse()) return;
    this.filter = this.filterInUse();
    this.looks = spriteSetFor(run, this, this.depictions, this.filter);
  }
}
