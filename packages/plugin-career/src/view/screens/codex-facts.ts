import { formatList, formatNumber, msg, t } from '@fourship/kit/sim';
import {
  describeStats,
  WEAPON_STATS,
  type Element,
  type EnemyRow,
  type PassiveRow,
  type PerkRow,
  type ReactionRow,
  type WeaponRow,
  type WeaponStats,
} from '@fourship/plugin-survival/contract';
import { nameOf, thingsOf, type Content, type Thing } from '../../shared/content.ts';

const ELEMENT_NAMES: Readonly<Record<Element, string>> = {
  none: msg('No element'),
  fire: msg('Fire'),
  frost: msg('Frost'),
  shock: msg('Shock'),
  void: msg('Void'),
};

const WEAPON_WORDS: Readonly<Record<keyof WeaponStats, string>> = {
  damage: msg('Damage {amount}'),
  cooldown: msg('Every {amount} s'),
  count: msg('Count {amount}'),
  area: msg('Area {amount}'),
  range: msg('Range {amount}'),
  speed: msg('Speed {amount}'),
  duration: msg('Lasts {amount} s'),
  pierce: msg('Pierce {amount}'),
  magazine: msg('Magazine {amount}'),
};

/** What the codex says of something, beside its description. All of it comes from the rows. */
export interface Facts {
  readonly numbers: readonly string[];
  /** Whole sentences. */
  readonly notes: readonly string[];
}

const rowsOf = <Row>(content: Content, kind: string): Row[] => thingsOf(content, kind).map(({ row }) => row as Row);

const write = (amount: number): string => formatNumber(amount, { maximumFractionDigits: 2 });

function recipes(content: Content, fits: (recipe: NonNullable<WeaponRow['evolves']>, id: string) => boolean): string[] {
  return rowsOf<WeaponRow>(content, 'weapon').flatMap(({ id, name, evolves }) => {
    if (!evolves || !fits(evolves, id)) return [];
    const [weapon, passive] = [
      nameOf(content, evolves.weapon, 'weapon', 'gun'),
      nameOf(content, evolves.passive, 'passive'),
    ];
    return t('{weapon} at its top level, with {passive}, becomes {evolution}.', {
      weapon,
      passive,
      evolution: t(name),
    });
  });
}

function weaponFacts(content: Content, { id, element, stats, levels }: WeaponRow): Facts {
  const numbers = WEAPON_STATS.flatMap((stat) => {
    const first = stats[stat] ?? 0;
    const top = levels.reduce((sum, level) => sum + (level[stat] ?? 0), first);
    if (first === 0 && top === 0) return [];
    return t(WEAPON_WORDS[stat], { amount: top === first ? write(first) : `${write(first)} → ${write(top)}` });
  });
  const pairs = rowsOf<ReactionRow>(content, 'reaction').flatMap(({ name, elements }) => {
    const other = elements.includes(element) ? elements.find((each) => each !== element) : undefined;
    return other ? t('{reaction} with {element}', { reaction: t(name), element: t(ELEMENT_NAMES[other]) }) : [];
  });
  return {
    numbers: [t(ELEMENT_NAMES[element]), ...numbers],
    notes: [
      ...recipes(content, ({ weapon }, evolution) => weapon === id || evolution === id),
      ...(pairs.length > 0 ? [t('It sets off {reactions}.', { reactions: formatList(pairs) })] : []),
    ],
  };
}

function passiveFacts(content: Content, { id, stats, maxLevel }: PassiveRow): Facts {
  return {
    numbers: [...describeStats(stats), t('{count, plural, one {# level} other {# levels}}', { count: maxLevel })],
    notes: recipes(content, ({ passive }) => passive === id),
  };
}

function reactionFacts({ elements, damage, radius, freeze, push = 0 }: ReactionRow): Facts {
  const [first, second] = elements.map((element) => t(ELEMENT_NAMES[element]));
  return {
    numbers: [
      t(WEAPON_WORDS.damage, { amount: write(damage) }),
      ...(radius > 0 ? [t(WEAPON_WORDS.area, { amount: write(radius) })] : []),
      ...(freeze ? [t('Freezes for {amount} s', { amount: write(freeze) })] : []),
      ...(push === 0
        ? []
        : [t(push > 0 ? msg('Throws {amount}') : msg('Pulls {amount}'), { amount: write(Math.abs(push)) })]),
    ],
    notes: [
      t('{first} meets {second} on one enemy. It is stronger when two pilots bring one each.', { first, second }),
    ],
  };
}

function enemyFacts(content: Content, { hp, speed, damage, xp, phases, spawns }: EnemyRow): Facts {
  return {
    numbers: [
      t('Health {amount}', { amount: write(hp) }),
      t(WEAPON_WORDS.speed, { amount: write(speed) }),
      t(WEAPON_WORDS.damage, { amount: write(damage) }),
      t('{amount} XP', { amount: write(xp) }),
      ...(phases ? [t('{count, plural, one {# phase} other {# phases}}', { count: phases })] : []),
    ],
    notes:
      spawns === undefined ? [] : [t('It releases: {enemy}.', { enemy: nameOf(content, spawns, 'enemy', 'boss') })],
  };
}

/** A weapon's numbers go from its first level to its top one, and an enemy's are those at the start of a run. */
export function factsOf(content: Content, { kind, row }: Thing): Facts {
  if (kind === 'gun' || kind === 'weapon') return weaponFacts(content, row as WeaponRow);
  if (kind === 'passive') return passiveFacts(content, row as PassiveRow);
  if (kind === 'reaction') return reactionFacts(row as ReactionRow);
  if (kind === 'enemy' || kind === 'boss') return enemyFacts(content, row as EnemyRow);
  return { numbers: describeStats((row as Partial<PerkRow>).stats), notes: [] };
}
