import { sight, type Driver, type EventType, type Host, type Point, type Run } from '@fourship/core/sim';
import { audio, controls, listen, stage, type Layer, type Listener } from '@fourship/core/view';
import * as events from '../../contract/events.ts';
import { enemyKinds, weapons } from '../../contract/index.ts';
import type { Cue } from './cue.ts';
import { CUES } from './cues.ts';
import { Music } from './music.ts';
import { Speaker } from './speaker.ts';
import { threatAt } from './threat.ts';
import { PLAIN_SHOT, REACTION_CUES, WEAPON_CUES } from './weapon-cues.ts';

/** By `Act`. */
const ACT_CUES = [CUES.enemyShot, CUES.windUp, CUES.charge, CUES.blink, CUES.heal, CUES.hatch, CUES.drain];
/** Each pilot's own sounds are this many semitones up, by roster slot. */
const PILOT_KEYS = [0, 3, -2, 5];
/** Gems taken in quick succession climb this scale. */
const GEM_SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const GEM_CHAIN_SECONDS = 0.7;

/** Sound effects, music and rumble. A backdrop has none of them. */
export default function createSoundLayer(host: Host): Layer {
  const [sound, picture, pads] = [host.get(audio), host.get(stage), host.get(controls)];
  const speaker = new Speaker(sound, picture);
  const music = new Music();
  /** Undefined while the layer is silent. */
  let driver: Driver | undefined;
  let ended = false;
  let gemChain = 0;
  let lastGem = -Infinity;

  function on<E extends Point>(type: EventType<E>, hear: (event: Readonly<E>, run: Run) => unknown): Listener {
    return listen(type, (log, run) => {
      const seen = run.get(sight);
      for (let index = 0; driver && index < log.count; index++) {
        const event = log.at(index);
        if (seen.sees(event.x, event.y)) hear(event, run);
      }
    });
  }
  const plain = <E extends Point>(type: EventType<E>, cue: Cue): Listener =>
    on(type, (event) => speaker.play(cue, event));
  const isLocal = (slot: number): boolean => driver?.localPilots.includes(slot) ?? false;
  const rumble = (slot: number, strength: number, seconds: number): void => {
    if (driver?.isHuman(slot)) pads.rumble(slot, strength, seconds);
  };

  function fire(event: Point & { pilot: number; weapon: number }, run: Run): void {
    const row = run.content(weapons).at(event.weapon);
    const cue =
      (row && (WEAPON_CUES.get(row.look?.like ?? row.id) ?? WEAPON_CUES.get(row.evolves?.weapon ?? ''))) ?? PLAIN_SHOT;
    speaker.play(
      cue,
      event,
      row?.evolves ? -4 : undefined,
      (row?.evolves ? 1.2 : 1) * (isLocal(event.pilot) ? 1 : 0.5),
    );
  }

  function silence(): void {
    driver = undefined;
    speaker.reset();
    music.stop();
    lastGem = -Infinity;
  }

  const measure = (): number => (driver ? threatAt(driver.run, picture.pose) : 0);

  return {
    reset(moment) {
      silence();
      driver = moment.backdrop ? undefined : moment.driver;
      ended = moment.run.outcome !== 'running';
    },
    draw({ run: { outcome }, seconds }) {
      if (!driver || ended) return;
      speaker.time += seconds;
      if (outcome === 'running') return music.advance(sound.output, seconds, measure);
      ended = true;
      music.stop();
      speaker.play(CUES[outcome]);
    },
    hide: silence,
    listeners: [
      on(events.fired, fire),
      on(events.traced, (event, run) => event.style === events.Trace.beam && fire(event, run)),
      on(events.hit, (event) => speaker.play(event.blocked ? CUES.blocked : CUES.hit, event)),
      on(events.killed, (event, run) => {
        const { phases, radius } = run.content(enemyKinds)[event.kind];
        if (phases) speaker.play(CUES.bossKill, event);
        else if (event.elite) speaker.play(CUES.eliteKill, event);
        else speaker.play(CUES.kill, event, Math.max(-9, 7 - radius * 0.55) + (Math.abs(event.x) % 2));
      }),
      on(events.reacted, (event) => speaker.play(REACTION_CUES[event.reaction % REACTION_CUES.length], event)),
      on(events.enemyActed, (event) => speaker.play(ACT_CUES.at(event.act) ?? CUES.enemyShot, event)),
      on(events.threatArrived, () => speaker.play(CUES.newThreat)),
      on(events.bossPhased, (event) => speaker.play(event.phase ? CUES.bossPhase : CUES.boss, event)),
      on(events.hurt, (event) => {
        if (isLocal(event.pilot)) speaker.play(CUES.hurt, event, PILOT_KEYS[event.pilot]);
        rumble(event.pilot, Math.min(1, 0.45 + event.damage / 40), 0.16);
      }),
      on(events.warped, (event) => speaker.play(CUES.warp, event, PILOT_KEYS[event.pilot])),
      on(events.gemsTaken, (event) => {
        const chain = speaker.time - lastGem < GEM_CHAIN_SECONDS ? gemChain + 1 : 0;
        // Past the top of the scale, it goes round the last few notes.
        const degree = chain < GEM_SCALE.length ? chain : GEM_SCALE.length - 4 + (chain % 4);
        if (!isLocal(event.pilot) || !speaker.play(CUES.gem, event, GEM_SCALE[degree])) return;
        [gemChain, lastGem] = [chain, speaker.time];
      }),
      on(events.picked, (event) => isLocal(event.pilot) && speaker.play(event.evolved ? CUES.evolve : CUES.pick)),
      on(events.levelled, (event) => isLocal(event.pilot) && speaker.play(CUES.level, event)),
      on(events.reloading, (event) => isLocal(event.pilot) && speaker.play(CUES.reload, event)),
      plain(events.blasted, CUES.blast),
      plain(events.struck, CUES.strike),
      plain(events.decoyDropped, CUES.decoy),
      plain(events.decoyEnded, CUES.decoyEnd),
      plain(events.droneLost, CUES.droneLost),
      plain(events.downed, CUES.down),
      plain(events.revived, CUES.revive),
      plain(events.dropTaken, CUES.drop),
    ],
  };
}
