import { msg } from '@fourship/kit/sim';
import { Trace, type Field, type Perk } from '@fourship/plugin-survival/contract';
import { blighted, rowOfBlighted, type Blighted } from '../blight-table.ts';
import { defineRelic, type Relic } from '../define-relic.ts';
import { blow, forceOf, showOn } from '../effects.ts';
import { count, ticks, units } from '../param-kinds.ts';
import { isGun } from '../triggers.ts';

function entryOf(table: Blighted, id: number): number {
  for (let entry = 0; entry < table.count; entry++) if (table.id[entry] === id) return entry;
  return -1;
}

/** Poisons an enemy that is not poisoned yet, if there is room. */
function infect({ context, enemies }: Field, { owner }: Perk, enemy: number, until: number): boolean {
  const table = context.state(blighted);
  const entry = entryOf(table, enemies.id[enemy]) < 0 ? table.add() : -1;
  if (entry < 0) return false;
  table.id[entry] = enemies.id[enemy];
  table.row[entry] = enemy;
  table.owner[entry] = owner;
  table.until[entry] = until;
  return true;
}

/** Lets poison wear off, whether or not its pilot is still flying. */
export function expireBlight({ state, time }: Field['context']): void {
  const table = state(blighted);
  for (let entry = table.count - 1; entry >= 0; entry--) if (time >= table.until[entry]) table.remove(entry);
}

export const blight: Relic = defineRelic(
  {
    id: 'blight',
    name: msg('Blight'),
    description: msg('Your gun poisons, and the poison spreads from whatever dies of it, but you do less damage.'),
    rarity: 'epic',
    roles: ['damage'],
    worksWith: ['well', 'scattergun', 'sabre'],
    stats: { damage: -0.08 },
  },
  { ...blow(2.5), pulseTicks: ticks(30), lastTicks: ticks(180), spreadsTo: count(2), reach: units(90) },
  (params) => {
    function spread(field: Field, perk: Perk, from: number): void {
      const { x, y } = field.enemies;
      const { rows, count: near } = field.within(x[from], y[from], params.reach);
      for (let at = 0, caught = 0; at < near && caught < params.spreadsTo; at++) {
        if (!infect(field, perk, rows[at], field.context.time + params.lastTicks)) continue;
        caught++;
        field.trace(perk, Trace.arc, x[from], y[from], x[rows[at]], y[rows[at]], 1);
        showOn(field, perk, from);
      }
    }
    return {
      deals(field, perk, enemy, amount, source) {
        if (isGun(source) && amount < field.enemies.hp[enemy])
          infect(field, perk, enemy, field.context.time + params.lastTicks);
        return amount;
      },
      act(field, perk) {
        if (field.context.time % params.pulseTicks !== 0) return;
        const table = field.context.state(blighted);
        const force = forceOf(field, perk, params);
        // Those that catch it now are past `entry`, and so wait for the next pulse.
        for (let entry = table.count - 1; entry >= 0; entry--) {
          if (table.owner[entry] !== perk.owner) continue;
          const enemy = rowOfBlighted(table, entry, field.enemies);
          if (enemy < 0 || field.enemies.hp[enemy] <= 0) {
            table.remove(entry);
            continue;
          }
          table.row[entry] = enemy;
          field.damage(enemy, force, perk);
          if (field.enemies.hp[enemy] <= 0) spread(field, perk, enemy);
        }
      },
    };
  },
);
