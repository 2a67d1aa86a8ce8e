import {
  autopilotFrames,
  AXIS_MAX,
  NEUTRAL_INPUT,
  parkCommand,
  type CrewMember,
  type Frame,
  type Run,
  type SentCommand,
  type Trial,
} from '@fourship/core/sim';
import { banishCommand, Button, field, rerollCommand, summonCommand, type Summons } from '../contract/index.ts';

// Short bot runs. Each tunable names one in which it makes a difference.

function veteran(level: number, weapons: readonly string[], passives: readonly string[]): CrewMember {
  const at = (rank: number) => (id: string) => ({ id, level: rank });
  return { loadout: { build: { level, weapons: weapons.map(at(4)), passives: passives.map(at(2)) } } };
}

const VETERANS = [
  veteran(16, ['scattergun', 'nova', 'arc', 'glaive'], ['plating', 'overcharger']),
  veteran(13, ['scattergun', 'beam', 'mines', 'mortar'], ['plating', 'lens']),
];

const summoning = (summons: Summons, slot = 0): SentCommand => summonCommand.create(summons, slot);

export const glimpse: Trial = {
  id: 'survival.glimpse',
  label: 'The first moments of a mission',
  scenario: 'mission',
  ticks: 120,
};

export const opening: Trial = {
  id: 'survival.opening',
  label: 'One bot opens a mission',
  scenario: 'mission',
  ticks: 2400,
};

export const bossFight: Trial = {
  id: 'survival.boss-fight',
  label: 'Two armed bots meet an elite and the first boss',
  scenario: 'mission',
  crew: VETERANS,
  data: { survival: { startSecond: 268, carriedBuilds: true } },
  ticks: 2400,
};

export const flood: Trial = {
  id: 'survival.flood',
  label: 'Two armed bots cut into a swarm',
  scenario: 'swarm',
  crew: VETERANS,
  data: { survival: { startSecond: 70, carriedBuilds: true } },
  ticks: 1200,
};

export const sittingDucks: Trial = {
  id: 'survival.sitting-ducks',
  label: 'Two pilots let go of the controls',
  scenario: 'mission',
  crew: [{}, {}],
  ticks: 900,
  frames: () => () => ({ inputs: [], commands: [] }),
};

export const drill: Trial = {
  id: 'survival.drill',
  label: 'One bot warps and drops a decoy whenever it can',
  scenario: 'mission',
  ticks: 1500,
  frames(run) {
    const next = autopilotFrames(run);
    return () => {
      const { inputs, commands } = next();
      const eager = Button.warp | Button.decoy;
      return { inputs: inputs.map((input) => input && { ...input, buttons: input.buttons | eager }), commands };
    };
  },
};

export const tangle: Trial = {
  id: 'survival.tangle',
  label: 'One pilot crawls to and fro among webs and hostile shots',
  scenario: 'practice',
  crew: [{ loadout: { build: { level: 1, weapons: [], passives: [{ id: 'drone-bay', level: 3 }] } } }],
  data: { survival: { carriedBuilds: true, losable: false } },
  ticks: 780,
  frames: (run) => () => ({
    inputs: [{ ...NEUTRAL_INPUT, moveX: run.tick % 240 < 120 ? 24 : -24 }],
    commands: run.tick === 0 ? ['weaver', 'spitter'].map((id) => summoning({ what: 'enemy', id, count: 3 })) : [],
  }),
};

/** P1 flies off and sits out while P2 is overrun, then comes back slowly with the button held. */
function rescueFrame({ tick }: Run): Frame {
  const script: Record<number, SentCommand[] | undefined> = {
    0: [summoning({ what: 'elite', id: 'dart', count: 12 }, 1)],
    50: [parkCommand.create({ slot: 0, parked: true })],
    600: [parkCommand.create({ slot: 0, parked: false }), summoning({ what: 'clear' })],
  };
  const moveX = tick < 50 ? -AXIS_MAX : tick >= 600 && tick < 660 ? AXIS_MAX : 0;
  return { inputs: [{ ...NEUTRAL_INPUT, moveX, buttons: Button.interact }], commands: script[tick] ?? [] };
}

export const rescue: Trial = {
  id: 'survival.rescue',
  label: 'One pilot goes down, and the other revives them',
  scenario: 'practice',
  crew: [{}, {}],
  ticks: 840,
  frames: (run) => () => rescueFrame(run),
};

function dither(run: Run): SentCommand[] {
  if (run.tick === 0) return [summoning({ what: 'card' })];
  const offer = run.get(field).offer(0);
  if (offer?.rerolls) return [rerollCommand.create({}, 0)];
  return offer?.banishes ? [banishCommand.create({ card: 0 }, 0)] : [];
}

export const dithering: Trial = {
  id: 'survival.dithering',
  label: 'One pilot rerolls, banishes, and lets the time to choose run out',
  scenario: 'practice',
  data: { survival: { levelUp: 'shield' } },
  ticks: 450,
  frames: (run) => () => ({ inputs: [], commands: dither(run) }),
};
