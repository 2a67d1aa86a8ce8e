import { runNotes, type ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { awardsFor } from './awards.ts';
import './debrief.css';
import { deedsNote } from './deeds.ts';

/** What a pilot will be remembered for, on their card. */
export default function PilotAwards({ host, run, slot }: ResultsPanelProps): JSX.Element | null {
  const deeds = host.get(runNotes).of(run, deedsNote);
  const seen = run.pilots.present.map((pilot) => pilot.slot).filter((one) => deeds[one].counts.flown > 0);
  if (slot === undefined || !seen.includes(slot)) return null;
  const awards = awardsFor(seen.map((one) => deeds[one].counts))[seen.indexOf(slot)];
  return (
    <ul class="awards" data-testid="awards">
      {awards.map(({ title, citation }) => (
        <li key={title}>
          <strong>{title}</strong> <span class="muted">{citation}</span>
        </li>
      ))}
    </ul>
  );
}
