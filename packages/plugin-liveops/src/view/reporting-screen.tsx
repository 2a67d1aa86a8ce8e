import type { ScreenProps } from '@fourship/core/view';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isReportingOn, switchReporting } from './reporting.ts';

/** Says what a run report holds, and lets the player switch reports off. */
export default function ReportingScreen({ host, close }: ScreenProps): VNode {
  const [on, setOn] = useState(false);
  useEffect(() => void isReportingOn(host).then(setOn), [host]);
  function choose(wanted: boolean): void {
    setOn(wanted);
    void switchReporting(host, wanted);
  }
  return (
    <div class="panel stack">
      <h1>Run reports</h1>
      <p>
        When a run is won or lost, the game tells this server its mode, length and outcome, which tunables were live,
        and each pilot's hull, level and weapons. That shows whoever runs the server how hard the game is.
      </p>
      <p class="muted">A report holds no name, address or id, and goes nowhere else.</p>
      <label>
        <input type="checkbox" checked={on} onChange={({ currentTarget }) => choose(currentTarget.checked)} /> Send run
        reports
      </label>
      <button onClick={close}>Back</button>
    </div>
  );
}
