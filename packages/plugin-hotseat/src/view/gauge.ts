import { useEffect, useState } from 'preact/hooks';

/** A number that the match moves while a screen shows it. */
export interface Gauge {
  readonly value: number;
  set(value: number): void;
  listener?: (value: number) => void;
}

/** A gauge for one screen. */
export function createGauge(first: number): Gauge {
  const gauge = {
    value: first,
    listener: undefined as Gauge['listener'],
    set(value: number): void {
      gauge.value = value;
      gauge.listener?.(value);
    },
  };
  return gauge;
}

/** Renders again whenever the gauge moves. */
export function useGauge(gauge: Gauge): number {
  const [, setValue] = useState(gauge.value);
  useEffect(() => {
    gauge.listener = setValue;
    setValue(gauge.value);
  }, [gauge]);
  return gauge.value;
}
