import ts from 'typescript';

/** The text of the comment on a declaration. */
export function commentOn(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): string {
  return ts.displayPartsToString(symbol?.getDocumentationComment(checker));
}

/** The packages' own calls of these functions, in the order of their files. */
export function callsOf(program: ts.Program, names: readonly string[]): ts.CallExpression[] {
  const calls: ts.CallExpression[] = [];
  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && names.includes(node.expression.text))
      calls.push(node);
    ts.forEachChild(node, visit);
  }
  const own = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
  own.sort((a, b) => (a.fileName < b.fileName ? -1 : 1)).forEach(visit);
  return calls;
}
