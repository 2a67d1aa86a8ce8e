import type { Host } from '@fourship/core/sim';
import { PILOT_COLOURS, type Layer } from '@fourship/core/view';
import { settingValues } from '@fourship/kit/view';
import { drawNumber, Painter } from '@fourship/kit/view/draw';
import { hit } from '@fourship/plugin-survival/contract';
import { damageNumbers } from './setting.ts';

const MOST_SHOWN = 48;
const SECONDS = 0.7;
const RISE = 34;

/** Hits this near a young number of their pilot's are added to it, so that a volley reads as one. */
const MERGE = { reach: 36, seconds: 0.25 };

interface Sum {
  readonly x: number;
  readonly y: number;
  readonly pilot: number;
  damage: number;
  age: number;
}

/** Numbers that rise from hits, in the colour of the pilot who landed them. */
export default function createDamageNumbers(host: Host): Layer {
  const painter = new Painter(host);
  const lines = painter.lines('effects');
  let sums: Sum[] = [];

  const hits = painter.on(
    hit,
    ({ x, y, pilot, damage }) => {
      if (!host.get(settingValues).get(damageNumbers)) return;
      const near = sums.find(
        (sum) => sum.pilot === pilot && sum.age < MERGE.seconds && Math.hypot(sum.x - x, sum.y - y) < MERGE.reach,
      );
      if (near) near.damage += damage;
      else if (sums.length < MOST_SHOWN) sums.push({ x, y, pilot, damage, age: 0 });
    },
    0,
  );

  return painter.layer({
    listeners: [hits],
    reset: () => (sums = []),
    draw({ seconds }) {
      if (sums.length === 0) return;
      for (const sum of sums) {
        const gone = sum.age / SECONDS;
        const place = { x: sum.x, y: sum.y - 18 - (painter.preferences.reducedMotion ? 0 : gone * RISE) };
        const height = Math.min(26, 10 + 3 * Math.log10(sum.damage) ** 1.4);
        drawNumber(lines.pen(PILOT_COLOURS[sum.pilot], Math.min(1, 2 - 2 * gone), 4), sum.damage, place, height);
        sum.age += seconds;
      }
      sums = sums.filter(({ age }) => age < SECONDS);
    },
  });
}
