/** One line of the plot: milliseconds a tick at each size. */
export interface Series {
  readonly label: string;
  readonly colour: string;
  readonly points: readonly (readonly [enemies: number, milliseconds: number])[];
}

const BOX = { left: 70, right: 560, top: 24, bottom: 340 };
const FRAME_MS = 1000 / 60;

/** Tick time against enemies, on logarithmic axes, as an SVG file. */
export function plotTickTimes(series: readonly Series[]): string {
  const sizes = series[0].points.map(([enemies]) => enemies);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const along = (value: number, from: number, to: number): number =>
    Math.log(value / from) / (Math.log(to / from) || 1);
  const x = (enemies: number): number => Math.round(BOX.left + along(enemies, fewest, most) * (BOX.right - BOX.left));
  const y = (ms: number): number => Math.round(BOX.bottom - along(ms, 0.005, 200) * (BOX.bottom - BOX.top));
  const text = (atX: number, atY: number, words: string, style = ''): string =>
    `<text x="${atX}" y="${atY}" ${style}>${words}</text>`;
  const rule = (ms: number, style: string): string => `<path d="M${BOX.left} ${y(ms)}H${BOX.right}" ${style}/>`;

  // Labels go beside their line's end, pushed down where two would overlap.
  let lowestLabel = 0;
  const lines = series
    .map((line) => ({ ...line, end: y(line.points[line.points.length - 1][1]) }))
    .sort((a, b) => a.end - b.end)
    .flatMap(({ label, colour, points, end }) => [
      `<polyline points="${points.map(([n, ms]) => `${x(n)},${y(ms)}`).join(' ')}" fill="none" stroke="${colour}" stroke-width="2.5"/>`,
      ...points.map(([n, ms]) => `<circle cx="${x(n)}" cy="${y(ms)}" r="3.5" fill="${colour}"/>`),
      text(BOX.right + 12, (lowestLabel = Math.max(end + 4, lowestLabel + 17)), label, `fill="${colour}"`),
    ]);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 400" font-family="sans-serif" font-size="14" fill="#b8c4dc">',
    '<rect width="760" height="400" rx="8" fill="#0a0d1a"/>',
    ...[0.01, 0.1, 1, 10, 100].flatMap((ms) => [
      rule(ms, 'stroke="#232b45"'),
      text(BOX.left - 8, y(ms) + 5, `${ms}`, 'text-anchor="end"'),
    ]),
    rule(FRAME_MS, 'stroke="#b8c4dc" stroke-dasharray="4 5"'),
    text(BOX.left + 6, y(FRAME_MS) - 7, 'one frame at 60 Hz'),
    ...sizes.map((n) => text(x(n), BOX.bottom + 20, n.toLocaleString('en'), 'text-anchor="middle"')),
    text((BOX.left + BOX.right) / 2, BOX.bottom + 44, 'enemies', 'text-anchor="middle"'),
    text(-(BOX.top + BOX.bottom) / 2, 20, 'CPU ms a tick', 'text-anchor="middle" transform="rotate(-90)"'),
    ...lines,
    '</svg>\n',
  ].join('\n');
}
