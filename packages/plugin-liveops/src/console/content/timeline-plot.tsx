import type { Timeline } from '@fourship/kit/console';
import type { VNode } from 'preact';

type Lane = Timeline['lanes'][number];

const STEPS = [1, 10, 30, 60, 120, 300, 600, 1800, 3600, 21_600];
const MOST_TICKS = 6;

function spell(lane: Lane | undefined): string {
  const moments = lane?.moments.toSorted((a, b) => a - b) ?? [];
  const parts = [
    lane?.since !== undefined && `from ${lane.since} s`,
    moments.length > 0 && `at ${moments.join(', ')} s`,
  ];
  return parts.filter(Boolean).join(', and ') || 'never';
}

/** When things happen. A lane that the draft changes has the live one above it. */
export function TimelinePlot({ live, draft }: { readonly live: Timeline; readonly draft: Timeline }): VNode {
  const seconds = Math.max(live.seconds, draft.seconds, 1);
  const step = STEPS.find((each) => seconds / each <= MOST_TICKS) ?? seconds;
  const ticks = Array.from({ length: Math.ceil(seconds / step) }, (_, at) => at * step);
  const across = (second: number): string => `${(100 * Math.min(second, seconds)) / seconds}%`;
  const labels = [...new Set([...live.lanes, ...draft.lanes].map(({ label }) => label))];

  const drawLane = (lane: Lane | undefined, side: string, y: number): VNode => (
    <g class={side}>
      {lane?.since !== undefined && <line x1={across(lane.since)} x2="100%" y1={y} y2={y} />}
      {lane?.moments.map((second, at) => (
        <circle key={at} cx={across(second)} cy={y} r={3} />
      ))}
    </g>
  );

  return (
    <figure class="plot panel timeline">
      <figcaption>
        <strong>{draft.title}</strong>
      </figcaption>
      <div class="lanes">
        {labels.map((label) => {
          const [before, after] = [live, draft].map(({ lanes }) => lanes.find((lane) => lane.label === label));
          const isChanged = spell(before) !== spell(after);
          const words = `${label}: ${spell(before)}${isChanged ? `. In the draft: ${spell(after)}` : ''}`;
          return [
            <span key={label} aria-hidden>
              {label}
            </span>,
            <svg key={`${label} lane`} role="img" aria-label={words} height={16}>
              <title>{words}</title>
              {ticks.map((second) => (
                <line key={second} class="rule" x1={across(second)} x2={across(second)} y1={0} y2={16} />
              ))}
              {drawLane(before, 'live', isChanged ? 4 : 8)}
              {isChanged && drawLane(after, 'draft', 12)}
            </svg>,
          ];
        })}
        <span aria-hidden>time (s)</span>
        <svg aria-hidden height={16}>
          {ticks.map((second) => (
            <text key={second} x={across(second)} y={13}>
              {second}
            </text>
          ))}
        </svg>
      </div>
      <p class="muted">{draft.legend}</p>
    </figure>
  );
}
