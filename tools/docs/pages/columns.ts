import ts from 'typescript';
import { callsOf, commentOn } from '../declarations.ts';
import type { Game } from '../game.ts';
import { code, table, type Page } from '../markdown.ts';

const literalOf = (checker: ts.TypeChecker, node: ts.Node): string | undefined => {
  const type = checker.getTypeAtLocation(node);
  return type.isLiteral() ? (type.isStringLiteral() ? type.value : checker.typeToString(type)) : undefined;
};

/** A column's type, as its declaration spells it. */
function typeOf({ declarations = [] }: ts.Symbol): string {
  const [declared] = declarations;
  if (ts.isPropertyAssignment(declared)) return declared.initializer.getText().replaceAll("'", '');
  return (declared as ts.PropertySignature).type?.getText().replaceAll('readonly ', '') ?? '';
}

/** TypeScript lists inherited columns last, and these read better first. */
const isLeading = ({ name }: ts.Symbol): boolean => ['id', 'name', 'description', 'x', 'y'].includes(name);

function columnTable(checker: ts.TypeChecker, row: ts.Type): string {
  const columns = [...row.getProperties()].sort((a, b) => Number(isLeading(b)) - Number(isLeading(a)));
  return table(
    ['Column', 'Type', 'Meaning'],
    columns.map((column) => [
      code(`${column.name}${column.flags & ts.SymbolFlags.Optional ? '?' : ''}`),
      code(typeOf(column)),
      commentOn(checker, column),
    ]),
  );
}

/** Each content table's row type, by its key. A kind of perk has its table among its fields. */
function rowTypes(program: ts.Program): Map<string | undefined, ts.Type | undefined> {
  const checker = program.getTypeChecker();
  return new Map(
    callsOf(program, ['defineContent', 'definePerkKind']).map((call) => {
      const made = checker.getTypeAtLocation(call);
      const inner = made.getProperty('table');
      const [row] = checker.getTypeArguments((inner ? checker.getTypeOfSymbol(inner) : made) as ts.TypeReference);
      return [literalOf(checker, call.arguments[0]), row];
    }),
  );
}

export function columnsPage({ sim }: Game, program: ts.Program): Page {
  const checker = program.getTypeChecker();
  const rows = rowTypes(program);
  const keys = sim.flatMap(({ content = [] }) => content.map(({ key }) => key)).sort();
  const content = keys.flatMap((key) => {
    const row = rows.get(key);
    if (!row) throw new Error(`No call declares the table "${key}" by a literal key, so its columns are unknown.`);
    return [`### ${key}`, `${code(row.symbol.name)}. ${commentOn(checker, row.symbol)}`, columnTable(checker, row)];
  });
  const state = callsOf(program, ['defineTable'])
    .filter((call) => call.getSourceFile().fileName.includes('/contract/'))
    .flatMap(({ parent, arguments: [key, capacity, columns] }) => {
      const { name } = parent as ts.VariableDeclaration;
      const about = commentOn(checker, checker.getSymbolAtLocation(name));
      return [
        `### ${name.getText()}`,
        `${code(literalOf(checker, key) ?? '')}, of up to ${literalOf(checker, capacity)} rows. ${about}`,
        columnTable(checker, checker.getTypeAtLocation(columns)),
      ];
    });
  return {
    path: 'developers/columns.md',
    title: 'Columns of the tables',
    blocks: [
      '## Content tables',
      'A plugin adds a row with `fill` and changes one with `patch`. A column that ends in `?` may be left out. `npx fourship content list TABLE` prints the bounds of each number.',
      ...content,
      '## State tables',
      "What is on the field, as typed arrays: `state(enemies).hp[row]`. A row's index lasts one tick, and its `id` lasts for its life. Timers are in ticks. Only `field` adds and removes rows.",
      ...state,
    ],
  };
}
