import type { Driver, Host, Point, Run } from '@fourship/core/sim';
import { audio, controls, stage, type Layer } from '@fourship/core/view';
import { sceneries } from '@fourship/kit/view';
import { rowSounds, Speaker, type Cue, type RowSounds } from '@fourship/kit/view/sound';
import * as events from '../../contract/events.ts';
import { earlyVolleys, enemyKinds, hulls, ships, weapons, type Depicted } from '../../contract/index.ts';
import { CUES } from './cues.ts';
import { Music } from './music.ts';
import { STOCK_SOUNDS } from './row-sounds.ts';
import { threatAt } from './threat.ts';
import { listenForWarnings } from './warnings.ts';
import { PLAIN_SHOT, REACTION_CUES } from './weapon-cues.ts';

/** By `Act`. A name stands for one of the enemy's own sounds. */
const ACT_CUES = ['fire', CUES.windUp, CUES.charge, 'warp', CUES.heal, CUES.hatch, CUES.drain] as const;
/** Each pilot's own sounds are this many semitones up, by roster slot. */
const PILOT_KEYS = [0, 3, -2, 5];
/** Gems taken in quick succession climb this scale. */
const GEM_SCALE = [0, 3, 5, 7, 10, 12, 15, 17, 19];
const GEM_CHAIN_SECONDS = 0.7;

/** Sound effects, music and rumble. A backdrop has none of them. */
export default function createSoundLayer(host: Host): Layer {
  const [sound, picture, pads] = [host.get(audio), host.get(stage), host.get(controls)];
  const speaker = new Speaker(host);
  const given = rowSounds.read(host);
  const music = new Music();
  /** Undefined while the layer is silent. */
  let driver: Driver | undefined;
  let ended = false;
  let gemChain = 0;
  let lastGem = -Infinity;

  const on = speaker.on.bind(speaker);
  const isLocal = (slot: number): boolean => driver?.localPilots.includes(slot) ?? false;
  const rumble = (slot: number, strength: number, seconds: number): void => {
    if (driver?.isHuman(slot)) pads.rumble(slot, strength, seconds);
  };

  const soundOf = (row: Depicted, when: keyof RowSounds): Cue | undefined =>
    given.get(row.id)?.[when] ?? given.get(row.look?.like ?? row.id)?.[when];
  const hullSound = (run: Run, slot: number, when: keyof typeof STOCK_SOUNDS.hull): Cue =>
    soundOf(run.content(hulls)[run.state(ships)[slot].hull], when) ?? STOCK_SOUNDS.hull[when];

  function enemySound(run: Run, kind: number, when: keyof typeof STOCK_SOUNDS.enemy): Cue {
    const row = run.content(enemyKinds)[kind];
    return soundOf(row, when) ?? STOCK_SOUNDS[row.phases ? 'boss' : 'enemy'][when];
  }

  function fire(event: Point & { pilot: number; weapon: number }, run: Run): void {
    const row = run.content(weapons).at(event.weapon);
    const cue = (row && (soundOf(row, 'fire') ?? given.get(row.evolves?.weapon ?? '')?.fire)) ?? PLAIN_SHOT;
    const gain = (row?.evolves ? 1.2 : 1) * (isLocal(event.pilot) ? 1 : 0.5);
    speaker.play(cue, event, row?.evolves ? -4 : undefined, gain);
  }

  function silence(): void {
    driver = undefined;
    music.stop();
    lastGem = -Infinity;
  }

  const measure = (): number => (driver ? threatAt(driver.run, picture.pose) : 0);

  return speaker.layer({
    reset(moment) {
      silence();
      music.cue(host.get(sceneries).of(moment.run)?.score);
      driver = moment.backdrop ? undefined : moment.driver;
      ended = moment.run.outcome !== 'running';
    },
    draw({ run: { outcome }, seconds }) {
      if (!driver || ended) return;
      if (outcome === 'running') return music.advance(sound.output, seconds, measure);
      ended = true;
      music.stop();
      speaker.play(CUES[outcome]);
    },
    hide: silence,
    listeners: [
      host.get(earlyVolleys).hearEarly(on(events.fired, fire)),
      on(events.traced, (event, run) => event.style === events.Trace.beam && fire(event, run)),
      on(events.hit, (event) => speaker.play(event.blocked ? CUES.blocked : CUES.hit, event)),
      on(events.killed, (event, run) => {
        const { phases, radius } = run.content(enemyKinds)[event.kind];
        const cue = enemySound(run, event.kind, 'die');
        if (phases) speaker.play(cue, event);
        else if (event.elite) speaker.play(CUES.eliteKill, event);
        else speaker.play(cue, event, Math.max(-9, 7 - radius * 0.55) + (Math.abs(event.x) % 2));
      }),
      on(events.reacted, (event) => speaker.play(REACTION_CUES[event.reaction % REACTION_CUES.length], event)),
      on(events.enemyActed, (event, run) => {
        const cue = ACT_CUES.at(event.act) ?? 'fire';
        speaker.play(typeof cue === 'string' ? enemySound(run, event.kind, cue) : cue, event);
      }),
      on(events.threatArrived, () => speaker.play(CUES.newThreat)),
      on(events.bossPhased, (event) => speaker.play(event.phase ? CUES.bossPhase : CUES.boss, event)),
      on(events.hurt, (event, run) => {
        if (isLocal(event.pilot)) speaker.play(hullSound(run, event.pilot, 'hurt'), event, PILOT_KEYS[event.pilot]);
        rumble(event.pilot, Math.min(1, 0.45 + event.damage / 40), 0.16);
      }),
      on(events.warped, (event, run) =>
        speaker.play(hullSound(run, event.pilot, 'warp'), event, PILOT_KEYS[event.pilot]),
      ),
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
      on(events.blasted, CUES.blast),
      on(events.struck, CUES.strike),
      on(events.decoyDropped, CUES.decoy),
      on(events.decoyEnded, CUES.decoyEnd),
      on(events.droneLost, CUES.droneLost),
      on(events.downed, (event, run) => speaker.play(hullSound(run, event.pilot, 'die'), event)),
      on(events.revived, CUES.revive),
      on(events.dropTaken, CUES.drop),
      ...listenForWarnings(speaker, isLocal),
    ],
  });
}
