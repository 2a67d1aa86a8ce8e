import {
  createSetup,
  findValueProblems,
  modesOn,
  switchesOff,
  switchKey,
  usableValues,
  type ContentRow,
  type LiveKey,
  type SimPlugin,
  type TunableValues,
} from '@fourship/core/sim';

const onlySwitches = (values: TunableValues): TunableValues =>
  Object.fromEntries(switchesOff(values).map((key) => [key, 0]));

/** Why these values' switches would be refused, in the words of the first at fault. */
export function refusalOf(keys: readonly LiveKey[], values: TunableValues): string | undefined {
  const known = Object.entries(onlySwitches(values)).filter(([key]) => keys.some((each) => each.key === key));
  const switches = Object.fromEntries(known);
  const first = findValueProblems(keys, switches).at(0);
  return keys.find(({ key }) => key === first?.key)?.rule?.(switches);
}

/** The switch of every mode and row that some new run could have. */
function inPlay(sim: readonly SimPlugin[], tunables: TunableValues): string[] {
  return modesOn(sim, tunables).flatMap((scenario) => {
    try {
      const tables = Object.entries(createSetup(sim, { seed: 1, scenario, tunables }).content);
      const rows = tables.flatMap(([table, all]) => (all as ContentRow[]).map(({ id }) => switchKey(table, id)));
      return [switchKey('mode', scenario), ...rows];
    } catch {
      // Its launcher gives it options, which the console cannot guess.
      return [switchKey('mode', scenario)];
    }
  });
}

/** The switches that are on and make no difference, since what they stand for goes with something that is off. */
export function carriedOff(sim: readonly SimPlugin[], keys: readonly LiveKey[], values: TunableValues): Set<string> {
  const switches = usableValues(keys, onlySwitches(values));
  if (Object.keys(switches).length === 0) return new Set();
  const left = new Set(inPlay(sim, switches));
  const usual = new Set(inPlay(sim, {}));
  return new Set(keys.map(({ key }) => key).filter((key) => usual.has(key) && !left.has(key) && switches[key] !== 0));
}

/** Tells whether new runs lack a row, by its own switch or by going with another. */
export function rowsOff(
  sim: readonly SimPlugin[],
  keys: readonly LiveKey[],
  values: TunableValues,
): (of: { readonly table: string; readonly row: string }) => boolean {
  const off = new Set([...switchesOff(usableValues(keys, onlySwitches(values))), ...carriedOff(sim, keys, values)]);
  return ({ table, row }) => off.has(switchKey(table, row));
}
