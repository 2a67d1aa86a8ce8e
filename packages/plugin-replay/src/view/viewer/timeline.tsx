import { clockTime, TICKS_PER_SECOND } from '@fourship/core/sim';
import { pilotName, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import type { Mark } from '../../sim/playback/marks.ts';
import './timeline.css';
import type { Viewer } from './viewer.ts';

function describeMark({ kind, slot = 0, time, words }: Mark): string {
  const values = { pilot: pilotName(slot), time: clockTime(time) };
  if (words !== undefined) return t(words, values);
  return kind === 'join' ? t('{pilot} joins at {time}', values) : t('{pilot} down at {time}', values);
}

/** A press of left or right moves by a second, or by as many as keep the whole run within this many presses. */
const MAX_STOPS = 200;

/** The slider, with how much is indexed under it and the marks above. */
export function Timeline({ viewer, act }: { viewer: Viewer; act: (change: () => void) => void }): JSX.Element {
  const { index, endTime, time } = viewer;
  const start = viewer.replay.start.time;
  const span = Math.max(1, endTime - start);
  const stride = Math.ceil(span / TICKS_PER_SECOND / MAX_STOPS);
  const lastStop = Math.ceil(span / TICKS_PER_SECOND / stride) * stride;
  const along = (at: number): string => `${(100 * (at - start)) / (lastStop * TICKS_PER_SECOND)}%`;
  const gaps = [...viewer.replay.gaps.values()].filter(({ from, to }) => to.time > from.time);
  return (
    <div class="replay-timeline">
      <div class="replay-track" aria-hidden="true">
        <div class="replay-indexed" style={{ width: index.done ? '100%' : along(index.time) }} />
        <div class="replay-played" style={{ width: time >= endTime ? '100%' : along(time) }} />
      </div>
      <input
        type="range"
        aria-label={t('Timeline')}
        aria-valuetext={t('{time} of {end}', { time: clockTime(time), end: clockTime(endTime) })}
        min={0}
        max={lastStop}
        step={stride}
        value={time >= endTime ? lastStop : (time - start) / TICKS_PER_SECOND}
        onInput={({ currentTarget }) => act(() => viewer.seek(start + currentTarget.valueAsNumber * TICKS_PER_SECOND))}
      />
      <div class="replay-marks">
        {gaps.map(({ from, to }) => {
          const label = t('Not seen from {from} to {to}', { from: clockTime(from.time), to: clockTime(to.time) });
          const style = { left: along(from.time), width: along(start + to.time - from.time) };
          return <i role="img" aria-label={label} title={label} style={style} />;
        })}
        {index.marks.map((mark) => {
          const label = describeMark(mark);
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
