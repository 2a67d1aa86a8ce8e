import { build, findScenario, isFourshipError, type Host, type Run } from '@fourship/core/sim';
import { clock, couch, shell } from '@fourship/core/view';
import { describeError, pilotName, t } from '@fourship/kit/sim';
import { runNotes } from '@fourship/kit/view';
import { checksum } from '../../sim/format/chunk.ts';
import { continuing } from './continuing.ts';
import { saveAndQuit } from './save-and-quit.ts';
import { savesOf } from './saves.ts';

/** Keeps one run ready to be continued. */
export interface Keeper {
  /** Saves once the ticks of this drawn frame are done, when every observer has heard of the last. */
  saveSoon(): void;
  end(): void;
}

/** A keeper for the couch's own run on show. `flush` brings its recording up to the tick that is being saved. */
export function keepRun(host: Host, run: Run, flush: () => void): Keeper | undefined {
  const [game, notes, menus, saves] = [host.get(shell), host.get(runNotes), host.get(continuing), savesOf(host)];
  const { driver } = game;
  const runId = driver?.run === run && host.get(couch).started(run) ? driver.runId : undefined;
  if (runId === undefined || !host.get(couch).seating()) return undefined;
  const { label } = findScenario(host.get(build).sim, run.setup.scenario).item;
  const wasContinued = run.tick > 0;
  const listening = new AbortController();
  let due = false;
  let warned = false;

  function fail(error: unknown): false {
    if (listening.signal.aborted) return false;
    if (isFourshipError(error) && error.code === 'taken') {
      notes.setAside(run);
      game.quit();
      game.notify(describeError(error));
    } else if (!warned) game.notify(t('This run cannot be saved. {cause}', { cause: describeError(error) }));
    warned = true;
    return false;
  }

  const save = async (): Promise<boolean> => {
    due = true;
    flush();
    due = false;
    const people = run.pilots.slots
      .filter(({ present, bot }) => present && !bot)
      .map(({ slot }) => pilotName(slot, driver?.nameOf?.(slot)));
    const seating = host.get(couch).seating() ?? {};
    const facts = { runId, label, time: run.time, people, seating, updatedAt: host.get(clock).now() };
    const snapshot = run.snapshot();
    const state = { setup: run.setup, snapshot, checksum: checksum(snapshot), notes: structuredClone(notes.all(run)) };
    return saves.save(facts, state);
  };

  function saveSoon(): void {
    if (due) return;
    due = true;
    queueMicrotask(() => void (listening.signal.aborted || save().catch(fail)));
  }

  menus.saveAndQuit = () => saveAndQuit(host, run, () => save().catch(fail));
  window.addEventListener('focus', () => void saves.check(runId).catch(fail), { signal: listening.signal });
  // If it had to be flown again to get here, that is not needed twice.
  if (wasContinued) saveSoon();
  return {
    saveSoon,
    end() {
      listening.abort();
      menus.saveAndQuit = undefined;
      if (!notes.isSetAside(run)) void saves.end(runId, wasContinued);
    },
  };
}
