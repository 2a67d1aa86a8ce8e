// The whole program of an engine under test. Each function reports as JSON.
import { autopilotFrames, formatHash, retune, summarise, ticksIn, type Run } from '@fourship/core/sim';
import plugins from 'virtual:fourship/sim';
import { play, record } from '../sim/flights.fixture.ts';

/** The full crowd passes 5,000, which takes several times as long under the same rules. */
const tunables = { 'Waves.CROWD': 0.25 };

/** Bots that can be hurt only while all four are up, so that there are downs and revives but never a loss. */
function framesThatSurvive(run: Run, killsByMinute: number[]) {
  const nextFrame = autopilotFrames(run);
  return () => {
    if (run.tick % ticksIn(60) === 0)
      killsByMinute.push(summarise(run).pilots.reduce((sum, { kills }) => sum + kills, 0));
    const { inputs, commands } = nextFrame();
    const mercy = retune(run, run.pilots.live().length === 4 ? tunables : { ...tunables, 'Pilot.DAMAGE_TAKEN': 0 });
    return { inputs, commands: mercy ? [...commands, mercy] : commands };
  };
}

/** Flies four bots through endless, and records them. */
export function fly(ticks: number): string {
  const killsByMinute: number[] = [];
  const frames = (run: Run) => framesThatSurvive(run, killsByMinute);
  const { run, file } = record({ plugins, scenario: 'endless', crew: [{}, {}, {}, {}], ticks, tunables, frames });
  const { tick, time, outcome } = run;
  return JSON.stringify({ tick, time, outcome, hash: formatHash(run.hash()), killsByMinute, file: [...file] });
}

/** Reads a replay and plays it. */
export function verify(file: number[]): string {
  const { run, hash, mismatch } = play(Uint8Array.from(file), plugins);
  return JSON.stringify({ tick: run.tick, hash: formatHash(hash), mismatch: mismatch?.message ?? null });
}
