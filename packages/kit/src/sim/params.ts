import {
  parse,
  rowSchemas,
  type ContentRow,
  type ContentTable,
  type Contribution,
  type Host,
  type Schema,
} from '@fourship/core/sim';
import * as z from 'zod/mini';

/** A row's numbers for its behaviour, by name. */
export type Params = Readonly<Record<string, number | readonly number[]>>;

/** For the `params` field of a row's schema. The behaviour's own schema checks the names and bounds. */
export const paramsSchema: Schema<Params> = z.record(
  z.string().check(z.maxLength(64)),
  z.union([z.number(), z.array(z.number()).check(z.maxLength(64))]),
);

/** Declares one param by its default. A list keeps the length that it is declared with. */
export interface ParamKind {
  (fallback: number): Schema<number>;
  (fallback: readonly number[]): Schema<readonly number[]>;
}

/** A kind of param, such as `const ticks = paramKind(1, 3600, 'whole')`, for `{ period: ticks(120) }`. */
export function paramKind(min: number, max: number, whole?: 'whole'): ParamKind {
  const one = (whole ? z.int() : z.number()).check(z.gte(min), z.lte(max));
  return ((fallback: number | readonly number[]) =>
    typeof fallback === 'number'
      ? z._default(one, fallback)
      : z._default(z.array(one).check(z.length(fallback.length)), [...fallback])) as ParamKind;
}

/** Params as they are declared: a schema with a default for each name. */
export type ParamShape = Readonly<Record<string, Schema<number | readonly number[]>>>;

/** The values of declared params. */
export type ParamsOf<Shape extends ParamShape> = { readonly [Name in keyof Shape]: z.output<Shape[Name]> };

/** Checks a row's params, and fills in those that it leaves out. One that is not declared is refused by name. */
export function readParams<Shape extends ParamShape>(
  shape: Shape,
  row: { readonly id: string; readonly params?: Params },
): ParamsOf<Shape> {
  const params = row.params ?? {};
  // Making a schema is slow, and a page reads hundreds of rows as it starts. One is made only to name a fault.
  const read = Object.entries(shape).map(([name, kind]) => [name, z.safeParse(kind, params[name])] as const);
  if (read.every(([, { success }]) => success) && Object.keys(params).every((name) => Object.hasOwn(shape, name))) {
    return Object.fromEntries(read.map(([name, { data }]) => [name, data])) as ParamsOf<Shape>;
  }
  const schema = z.object({ params: z.strictObject(shape) });
  return parse(schema, { params }, `The row "${row.id}"`).params as ParamsOf<Shape>;
}

/** A row with every param written in, so that each setup has its own copy for a patch or a console to change. */
export function spelledOut<Row extends { readonly id: string; readonly params?: Params }>(
  row: Row,
  shape: ParamShape | undefined,
): Row {
  return shape ? { ...row, params: readParams(shape, row) } : row;
}

/** Code that rows name by its id. */
export interface Behaviour {
  readonly id: string;
  /** What a row's `params` may hold. */
  readonly params?: ParamShape;
  /** Its hooks for a row with these params. */
  readonly withParams?: (params: never) => object;
}

/**
 * Declares a behaviour whose numbers are in its rows. `create` is called once for each row as a run starts. Stored
 * setups rely on the defaults, so to rebalance, change the row.
 */
export function defineBehaviour<B extends Behaviour, Shape extends ParamShape>(
  id: string,
  params: Shape,
  create: (params: ParamsOf<Shape>) => NoInfer<Omit<B, keyof Behaviour>>,
): B {
  return { ...create(readParams(params, { id })), id, params, withParams: create } as Behaviour as B;
}

/** A behaviour as one row has it, once that row's params have been checked. */
export function behaviourFor<B extends Behaviour>(
  behaviour: B,
  row: { readonly id: string; readonly params?: Params },
): B {
  const params = readParams(behaviour.params ?? {}, row);
  return { ...behaviour, ...behaviour.withParams?.(params as never) };
}

/** The params that the behaviour with this id declares, if there is one. */
export function paramsOf(behaviours: readonly Behaviour[], id: string | undefined): ParamShape | undefined {
  return behaviours.find((behaviour) => behaviour.id === id)?.params;
}

/** For `provides`: says where a table's rows have their params declared, so that each is a content key with its bounds. */
export function paramBounds<Row extends ContentRow>(
  table: ContentTable<Row>,
  shapeOf: (row: Row, host: Host) => ParamShape | undefined,
): Contribution {
  return rowSchemas.fill({
    table: table.key,
    schemaOf(row, host) {
      const shape = shapeOf(row as Row, host);
      return shape && z.object({ params: z.prefault(z.strictObject(shape), {}) });
    },
  });
}
