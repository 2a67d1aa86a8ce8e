import { TAU, type Host, type Point } from '@fourship/core/sim';
import type { Layer, Moment } from '@fourship/core/view';
import { msg } from '@fourship/kit/sim';
import { Painter, Particles } from '@fourship/kit/view/draw';
import { plate, type Model } from '@fourship/kit/view/shapes';
import { arpeggio, cue, Priority, Speaker, type Cue } from '@fourship/kit/view/sound';
import { board } from '../sim/board.ts';
import { Turn, turned, type Quest } from '../sim/state.ts';
import { effortAt, isWithin } from '../sim/tasks/task.ts';
import { GOLD } from './colour.ts';

const ARROW = [[1, 0, -0.7, 0.8, -0.2, 0, -0.7, -0.8]];
const BOLT = [[0.25, -1, -0.6, 0.15, -0.05, 0.15, -0.25, 1, 0.6, -0.15, 0.05, -0.15]];

const BEACON: Model = [
  { drawing: plate('0 -10, 3 -3, 10 0, 3 3, 0 10, -3 3, -10 0, -3 -3'), spin: 0.6 },
  { drawing: plate('0 -4, 4 0, 0 4, -4 0'), lift: 5, hot: true, spin: -1.2 },
];

const HAULER: Model = [
  { drawing: plate('11 0, 7 3, -10 2, -10 -2, 7 -3') },
  ...[-7, -1].flatMap((x) =>
    [1, -1].map((side) => ({
      drawing: plate(`${x} ${2.5 * side}, ${x + 5} ${2.5 * side}, ${x + 5} ${7 * side}, ${x} ${7 * side}`),
      shoulder: 2,
    })),
  ),
  { drawing: plate('9 0, 6 1.5, 6 -1.5'), lift: 2, hot: true },
];

const BELL = { wave: 'triangle', seconds: 0.45, gain: 0.18 } as const;

/** By `Turn`. */
export const TURN_CUES: readonly Cue[] = [
  [0, 7, 7],
  [0, 4, 7, 12, 16],
  [3, 0, -5],
].map((notes) => cue(Priority.pilot, 0, ...arpeggio(notes, 0.1, BELL)));

/** Paints the open objective's places, and an arrow to it beside each of this screen's ships. */
export default function createSiteLayer(host: Host): Layer {
  const painter = new Painter(host);
  const speaker = new Speaker(host);
  const particles = painter.add(new Particles(painter));
  const [rings, lines] = [painter.rings('ground'), painter.lines('ground')];
  const [beacons, haulers] = [BEACON, HAULER].map((model) =>
    painter.solids('terrain', model, { capacity: 1, edge: 0.5 }),
  );

  function drawZone({ x, y }: Point, radius: number, isOn: boolean, progress: number): void {
    rings.put(x, y, radius, GOLD, isOn ? 0.7 : 0.3 + 0.2 * painter.pulse(1), radius * 0.45, 0.22);
    rings.put(x, y, radius + 14, GOLD, 1, 10, 1, -TAU / 4, TAU * progress);
  }

  function drawSite(task: string, quest: Quest, radius: number, isManned: boolean): void {
    const other = { x: quest.x2, y: quest.y2 };
    if (task === 'carrier') lines.pen(GOLD, 0.8).ring(quest, 78, 4, 0.6, painter.time);
    else if (task === 'switches') {
      for (const [place, lit] of [
        [quest, quest.first],
        [other, quest.second],
      ] as const) {
        drawZone(place, radius, lit > 0, quest.progress);
        lines.pen(GOLD, lit > 0 ? 1 : 0.3).outline(BOLT, place, 38);
      }
      lines.pen(GOLD, quest.first > 0 && quest.second > 0 ? 0.8 : 0.15).line(quest.x, quest.y, other.x, other.y);
    } else drawZone(quest, radius, isManned, quest.progress);
    if (task === 'beacon') beacons.place(quest.x, quest.y, 40, GOLD, painter.time * 0.6);
    if (task !== 'hauler') return;
    haulers.place(quest.x, quest.y, 44, GOLD, Math.atan2(quest.second, quest.first));
    lines.pen(GOLD, 0.15).line(quest.x, quest.y, other.x, other.y);
    lines.pen(GOLD, 0.7).ring(other, 64, 8, 0.6);
  }

  function draw(moment: Moment): void {
    const { run, driver } = moment;
    const { quest, rows, tasks, field } = run.get(board);
    if (quest.row < 0 || run.outcome !== 'running') return;
    const { radius } = tasks[quest.row];
    drawSite(rows[quest.row].task, quest, radius, effortAt(field, quest.x, quest.y, radius) > 0);
    for (const pilot of run.pilots.live()) {
      if (!driver.localPilots.includes(pilot.slot) || isWithin(pilot, quest.x, quest.y, 320)) continue;
      const from = moment.positionOf(pilot);
      const angle = Math.atan2(quest.y - from.y, quest.x - from.x);
      const place = { x: from.x + Math.cos(angle) * 80, y: from.y + Math.sin(angle) * 80 };
      painter.lines('markers').pen(GOLD, 0.9).outline(ARROW, place, 11, angle);
    }
  }

  const flashes = painter.on(turned, ({ x, y, turn }) =>
    particles.shock(x, y, turn === Turn.missed ? -260 : 520, GOLD, 1, 0.8),
  );
  const sounds = speaker.on(turned, (event) => {
    speaker.play(TURN_CUES[event.turn]);
    if (event.turn === Turn.begun) speaker.warn(msg('New objective'), event);
    else if (event.turn === Turn.missed) speaker.warn(msg('Objective missed'));
  });
  return speaker.layer(painter.layer({ draw, listeners: [flashes, sounds] }));
}
