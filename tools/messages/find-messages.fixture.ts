import ts from 'typescript';

/** One use of the catalogue in a source file. */
export interface MessageUse {
  readonly english: string;
  /** The names of the values that the call gives: none for a plain look-up, and undefined if they cannot be told. */
  readonly values: readonly string[] | undefined;
}

/** Which argument of each of the kit's functions is the English. */
const ENGLISH_AT: Readonly<Partial<Record<string, number>>> = { t: 0, msg: 0, refusal: 1 };

function literalsIn(node: ts.Expression): string[] {
  if (ts.isConditionalExpression(node)) return [...literalsIn(node.whenTrue), ...literalsIn(node.whenFalse)];
  return ts.isStringLiteralLike(node) ? [node.text] : [];
}

function namesIn(values: ts.Expression | undefined): string[] | undefined {
  if (!values) return [];
  if (!ts.isObjectLiteralExpression(values) || values.properties.some(ts.isSpreadAssignment)) return undefined;
  return values.properties.map(({ name }) => name?.getText() ?? '');
}

/** Every message that a source file gives to `t`, `msg` or `refusal`. */
export function findMessages(fileName: string, code: string): MessageUse[] {
  const uses: MessageUse[] = [];
  function visit(node: ts.Node): void {
    ts.forEachChild(node, visit);
    if (!ts.isCallExpression(node) || !ts.isIdentifier(node.expression)) return;
    const { text: callee } = node.expression;
    const at = Object.hasOwn(ENGLISH_AT, callee) ? ENGLISH_AT[callee] : undefined;
    if (at === undefined || node.arguments.length <= at) return;
    const values = callee === 'msg' ? undefined : namesIn(node.arguments.at(at + 1));
    uses.push(...literalsIn(node.arguments[at]).map((english) => ({ english, values })));
  }
  visit(ts.createSourceFile(fileName, code, ts.ScriptTarget.Latest, true));
  return uses;
}
