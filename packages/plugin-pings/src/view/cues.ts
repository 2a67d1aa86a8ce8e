import { arpeggio, cue, Priority, type Cue } from '@fourship/kit/view/sound';

const CHIME = { wave: 'sine', seconds: 0.22, gain: 0.2 } as const;

/** A tune for each phrase, by its id, so that it is understood with no look away from the ship. */
export const CUES: Readonly<Record<string, Cue>> = Object.fromEntries(
  Object.entries({
    ping: [24],
    help: [22, 16, 22, 16],
    go: [12, 19, 24],
    here: [19, 19],
    thanks: [16, 19, 28],
    wait: [19, 12],
  }).map(([id, notes]) => [id, cue(Priority.pilot, 0.1, ...arpeggio(notes, 0.08, CHIME))]),
);
