import { clockTime, ticksIn } from '@fourship/core/sim';
import type { Handicap } from '@fourship/plugin-survival/contract';
import type { Game } from '../game.ts';
import { code, table, type Page } from '../markdown.ts';

/** Its waves are those that name no sector. */
const OPEN = 'open';

const describeHandicap = (handicap: Handicap = {}): string =>
  Object.entries(handicap)
    .map(([name, times]) => `${name.replace(/[A-Z]/, (capital) => ` ${capital.toLowerCase()}`)} ×${String(times)}`)
    .join(', ');

export function enemiesPage({ rowsOf }: Game): Page {
  const missionWaves = rowsOf('survival.waves').filter(({ schedules }) => schedules?.includes('mission') ?? true);

  function enemyTable(sector: string): string {
    const waves = missionWaves.filter((wave) => (wave.sector ?? OPEN) === sector);
    const arrivals = rowsOf('survival.enemies')
      .map((enemy) => ({
        enemy,
        from: Math.min(...waves.filter((wave) => wave.enemy === enemy.id).map(({ from }) => from)),
      }))
      .filter(({ from }) => Number.isFinite(from))
      .sort((a, b) => a.from - b.from);
    return table(
      ['From', 'Enemy', 'Does', 'Health'],
      arrivals.map(({ from, enemy: { name, phases, description, hp } }) => [
        clockTime(ticksIn(from)),
        phases ? `**${name}**` : name,
        description,
        hp,
      ]),
    );
  }

  return {
    path: 'players/enemies.md',
    title: 'Sectors, enemies and heat',
    blocks: [
      "What a mission brings in each sector, in order. Bosses are in bold. Health is an enemy's base, before the clock, the crew and the difficulty raise it. [The rules](rules.md#sectors) describe the ground.",
      ...rowsOf('sectors.sectors').flatMap(({ id, name, description }) => [
        `## ${name}`,
        `${description} In a link, it is ${code(`sector=${id}`)}.`,
        ...(id === OPEN ? [] : [`![A fight in this sector](../images/sector-${id}.jpg)`]),
        enemyTable(id),
      ]),
      '## Heat',
      'Each level adds its rule to all those above it in this table.',
      table(
        ['Heat', 'Rule', 'Does', 'By'],
        rowsOf('heat.levels').map(({ name, description, handicap }, at) => [
          at + 1,
          name,
          description,
          describeHandicap(handicap),
        ]),
      ),
    ],
  };
}
