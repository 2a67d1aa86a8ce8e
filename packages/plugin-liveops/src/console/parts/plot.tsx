import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

const HEIGHT = 200;
const FONT = '12px system-ui, sans-serif';

/** Reads one of the console's colours, such as `--accent`, as six hex digits so that an alpha can follow. */
export type Colour = (variable: string) => string;

/** What to draw, in the present colours. */
export interface Drawing extends Pick<uPlot.Options, 'series' | 'bands' | 'scales'> {
  readonly data: uPlot.AlignedData;
  readonly xAxis: uPlot.Axis;
  readonly yAxis: uPlot.Axis;
}

interface PlotProps {
  readonly title: string;
  /** For those who cannot see the plot. */
  readonly description: string;
  /** The plot is drawn again when this changes. */
  readonly draw: (colour: Colour) => Drawing;
  /** The figures at the point under the pointer. */
  readonly readout: (index: number) => ComponentChildren;
}

/** A plot with labelled axes that follows its box's width and the colour scheme. */
export function Plot({ title, description, draw, readout }: PlotProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();

  useEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    const create = (): uPlot => createPlot(element, draw, setPointed);
    let plot = create();
    const recolour = (): void => {
      plot.destroy();
      plot = create();
    };
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    scheme.addEventListener('change', recolour);
    const resizes = new ResizeObserver(() => plot.setSize({ width: element.clientWidth, height: HEIGHT }));
    resizes.observe(element);
    return () => {
      scheme.removeEventListener('change', recolour);
      resizes.disconnect();
      plot.destroy();
      setPointed(undefined);
    };
  }, [draw]);

  return (
    <figure class="plot panel">
      <figcaption>
        <strong>{title}</strong> <span class="muted">{pointed !== undefined && readout(pointed)}</span>
      </figcaption>
      <div ref={box} role="img" aria-label={description} style={{ height: `${HEIGHT}px` }} />
    </figure>
  );
}

function createPlot(element: HTMLElement, draw: PlotProps['draw'], onPoint: (index?: number) => void): uPlot {
  const colour: Colour = (variable) =>
    getComputedStyle(element)
      .getPropertyValue(variable)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  const { data, xAxis, yAxis, ...drawing } = draw(colour);
  const lines = { stroke: colour('--line'), width: 1 };
  const axis: uPlot.Axis = {
    stroke: colour('--dim'),
    grid: lines,
    ticks: { ...lines, size: 4 },
    font: FONT,
    labelFont: FONT,
    // uPlot would follow the browser's language, in which 1.000 may be a thousand beside tables in which it is one.
    values: (_plot, splits) => splits.map(String),
  };
  return new uPlot(
    {
      ...drawing,
      width: element.clientWidth,
      height: HEIGHT,
      axes: [
        { ...axis, size: 24, labelSize: 16, ...xAxis },
        { ...axis, size: 44, labelSize: 16, ...yAxis },
      ],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
      hooks: { setCursor: [({ cursor }) => onPoint(cursor.idx ?? undefined)] },
    },
    data,
    element,
  );
}

/** A y scale from zero, so that a small difference looks small. */
export const FROM_ZERO: uPlot.Scale = { range: (_plot, _min, max) => [0, max > 0 ? max * 1.06 : 1] };

/** Steps for an axis of whole numbers, such as levels. */
export const WHOLE_STEPS: number[] = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
