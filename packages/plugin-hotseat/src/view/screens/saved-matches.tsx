import { messageOf, type Host } from '@fourship/core/sim';
import { shell } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nextTurn, type Match } from '../../sim/match/match.ts';
import { resumeMatch } from '../match/start.ts';
import { dateOf, exportMatch, listMatches, removeMatch, type Shelved } from '../saves/shelf.ts';
import { roundName, SeatName } from './parts.tsx';

function Summary({ id, match }: { id: string; match: Match }): JSX.Element {
  const turn = nextTurn(match);
  return (
    <span class="about">
      {match.seats.map((_, seat) => (
        <SeatName key={seat} match={match} seat={seat} />
      ))}
      <span class="muted">
        {turn ? roundName(match, turn.round) : 'Finished'} · {dateOf(id)}
      </span>
    </span>
  );
}

/** The matches that this browser has saved, with those that it cannot read. */
export function SavedMatches({ host, autopilot }: { host: Host; autopilot: boolean }): JSX.Element | null {
  const [matches, setMatches] = useState<readonly Shelved[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const report = (error: unknown): void => host.get(shell).notify(messageOf(error));
  const refresh = (): Promise<void> => listMatches(host).then(setMatches, report);
  useEffect(() => void refresh(), [host]);
  if (matches.length === 0) return null;
  return (
    <section class="hotseat-saves">
      <h2>Saved matches</h2>
      <ul>
        {matches.map((shelved) => {
          const { id, stored } = shelved;
          return (
            <li key={id}>
              {'save' in shelved ? (
                <Summary id={id} match={shelved.save.match} />
              ) : (
                <span class="about error">{shelved.problem}</span>
              )}
              {'save' in shelved && (
                <button onClick={() => void resumeMatch(host, id, autopilot).catch(report)}>Resume</button>
              )}
              <button onClick={() => exportMatch(host, id, stored)}>Export</button>
              <button
                class="danger"
                onClick={() => (doomed === id ? void removeMatch(host, id).then(refresh) : setDoomed(id))}
              >
                {doomed === id ? 'Really delete' : 'Delete'}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
