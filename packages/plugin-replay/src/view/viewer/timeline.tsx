import { clockTime, TICKS_PER_SECOND } from '@fourship/core/sim';
import type { JSX } from 'preact';
import type { Mark } from '../../sim/playback/marks.ts';
import './timeline.css';
import type { Viewer } from './viewer.ts';

function describeMark({ kind, slot = 0 }: Mark): string {
  return kind === 'boss' ? 'Boss' : `P${slot + 1} ${kind === 'join' ? 'joins' : 'down'}`;
}

/** A press of left or right moves by a second, or by as many as keep the whole run within this many presses. */
const MAX_STOPS = 200;

/** The slider, with how much is indexed under it and the marks above. */
export function Timeline({ viewer, act }: { viewer: Viewer; act: (change: () => void) => void }): JSX.Element {
  const { indexer, endTime, time } = viewer;
  const start = viewer.replay.start.time;
  const span = Math.max(1, endTime - start);
  const stride = Math.ceil(span / TICKS_PER_SECOND / MAX_STOPS);
  const lastStop = Math.ceil(span / TICKS_PER_SECOND / stride) * stride;
  const along = (at: number): string => `${(100 * (at - start)) / (lastStop * TICKS_PER_SECOND)}%`;
  return (
    <div class="replay-timeline">
      <div class="replay-track" aria-hidden="true">
        <div class="replay-indexed" style={{ width: indexer.done ? '100%' : along(indexer.time) }} />
        <div class="replay-played" style={{ width: time >= endTime ? '100%' : along(time) }} />
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={`${clockTime(time)} of ${clockTime(endTime)}`}
        min={0}
        max={lastStop}
        step={stride}
        value={time >= endTime ? lastStop : (time - start) / TICKS_PER_SECOND}
        onInput={({ currentTarget }) => act(() => viewer.seek(start + currentTarget.valueAsNumber * TICKS_PER_SECOND))}
      />
      <div class="replay-marks">
        {indexer.marks.map((mark) => {
          const label = `${describeMark(mark)} at ${clockTime(mark.time)}`;
          const colour = mark.slot === undefined ? '' : `p${mark.slot + 1}`;
          return (
            <span
              class={colour}
              data-mark={mark.kind}
              role="img"
              aria-label={label}
              title={label}
              style={{ left: along(mark.time) }}
            />
          );
        })}
      </div>
    </div>
  );
}
