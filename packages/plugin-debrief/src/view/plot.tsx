import { clockTime, ticksIn } from '@fourship/core/sim';
import { pilotName, t } from '@fourship/kit/sim';
import { runNotes, type ResultsPanelProps } from '@fourship/kit/view';
import type { JSX } from 'preact';
import { courseNote, type Landmark, type Sample } from './course.ts';
import './debrief.css';

/** Seconds between the clock's marks: the first that leaves at most five. */
const STEPS = [5, 10, 15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600, 7200, 14_400, 43_200];

interface LaneProps {
  readonly samples: readonly Sample[];
  /** From 0 to 1. */
  readonly heightOf: (sample: Sample) => number;
  readonly landmarks: readonly Landmark[];
  /** What a landmark in this lane is, given its `time`. */
  readonly describe: (time: string) => string;
  /** How far along a game time is, from 0 to 100. */
  readonly placeOf: (time: number) => number;
}

function Lane({ samples, heightOf, landmarks, describe, placeOf }: LaneProps): JSX.Element {
  const points = samples.map(
    (sample) => `${placeOf(sample.time).toFixed(2)},${(100 - 100 * heightOf(sample)).toFixed(1)}`,
  );
  return (
    <div class="plot-lane">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points.join(' ')} 100,100`} />
        <polyline points={points.join(' ')} />
      </svg>
      {landmarks.map(({ time }, index) => (
        <i
          key={index}
          role="img"
          aria-label={describe(clockTime(time))}
          title={describe(clockTime(time))}
          style={{ left: `${placeOf(time)}%` }}
        />
      ))}
    </div>
  );
}

/** The horde and each pilot's health over the run, with its bosses and who went down when. */
export default function Plot({ host, run }: ResultsPanelProps): JSX.Element | null {
  const { samples, landmarks } = host.get(runNotes).of(run, courseNote);
  if (samples.length < 2) return null;
  const [from, to] = [samples[0].time, samples[samples.length - 1].time];
  const placeOf = (time: number): number => Math.max(0, (100 * (time - from)) / (to - from));
  const peak = Math.max(...samples.map(({ enemies }) => enemies));
  const flown = run.pilots.slots.filter(({ slot }) => samples.some(({ health }) => health[slot] !== null));
  const step = ticksIn(STEPS.find((seconds) => to - from <= 5 * ticksIn(seconds)) ?? to);
  const times = Array.from({ length: 5 }, (_, index) => (Math.floor(from / step) + index + 1) * step);
  const lane = (slot: number | undefined): Pick<LaneProps, 'samples' | 'placeOf' | 'landmarks'> => ({
    samples,
    placeOf,
    landmarks: landmarks.filter((mark) => mark.slot === slot),
  });
  return (
    <section class="card plot" data-testid="plot" style={{ '--lanes': flown.length }}>
      <div class="plot-heading">
        <h2>{t('The run')}</h2>
        <p class="muted">
          <span class="plot-horde">
            <i /> {t('Boss')}
          </span>
          <span>
            <i /> {t('Down')}
          </span>
        </p>
      </div>
      <div class="plot-row plot-horde">
        <span>
          {t('Horde')}
          <small class="muted">{t('peak {peak, number}', { peak })}</small>
        </span>
        <Lane
          {...lane(undefined)}
          heightOf={({ enemies }) => enemies / (peak || 1)}
          describe={(time) => t('Boss at {time}', { time })}
        />
      </div>
      {flown.map(({ slot }) => (
        <div key={slot} class={`plot-row p${slot + 1}`}>
          <span>{t('{pilot} health', { pilot: pilotName(slot) })}</span>
          <Lane
            {...lane(slot)}
            heightOf={({ health }) => health[slot] ?? 0}
            describe={(time) => t('{pilot} down at {time}', { pilot: pilotName(slot), time })}
          />
        </div>
      ))}
      <p class="plot-clock muted" aria-hidden="true">
        {times
          .filter((time) => placeOf(time) > 4 && placeOf(time) < 96)
          .map((time) => (
            <span key={time} style={{ left: `${placeOf(time)}%` }}>
              {clockTime(time)}
            </span>
          ))}
      </p>
    </section>
  );
}
