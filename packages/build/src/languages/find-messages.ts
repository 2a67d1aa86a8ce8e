import { FourshipError } from '@fourship/core/sim';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { parseSync, Visitor, type ESTree } from 'vite';

/** One use of the catalogue in a source file. */
export interface MessageUse {
  /** Its key in a catalogue. */
  readonly english: string;
  /** The names of the values that the call gives: none for a plain look-up, and undefined if they cannot be told. */
  readonly values: readonly string[] | undefined;
}

/** Which argument of each of the kit's functions is the English. */
const ENGLISH_AT: ReadonlyMap<string, number> = new Map(Object.entries({ t: 0, msg: 0, tIn: 1, refusal: 1 }));
const ANY_CALL = new RegExp(`\\b(${[...ENGLISH_AT.keys()].join('|')})\\(`);

function literalsIn(node: ESTree.Argument | undefined): string[] {
  if (node?.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(literalsIn);
  if (node?.type === 'LogicalExpression') return literalsIn(node.right);
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return [node.quasis[0].value.cooked ?? ''];
  return node?.type === 'Literal' && typeof node.value === 'string' ? [node.value] : [];
}

function namesIn(values: ESTree.Argument | undefined): string[] | undefined {
  if (!values) return [];
  if (values.type !== 'ObjectExpression') return undefined;
  const names = values.properties.flatMap((part) =>
    part.type === 'Property' && part.key.type === 'Identifier' && !part.computed ? part.key.name : [],
  );
  return names.length === values.properties.length ? names : undefined;
}

/** Every message that a source file gives to `t`, `tIn`, `msg` or `refusal`. */
export function findMessages(file: string, code: string): MessageUse[] {
  if (!ANY_CALL.test(code)) return [];
  const { program, errors } = parseSync(file, code, { preserveParens: false });
  if (errors.length > 0) throw new FourshipError(`${file} cannot be read: ${errors[0].message}.`);
  const uses: MessageUse[] = [];
  new Visitor({
    CallExpression({ callee, arguments: given }) {
      const name = callee.type === 'Identifier' ? callee.name : '';
      const at = ENGLISH_AT.get(name);
      if (at === undefined) return;
      const values = name === 'msg' ? undefined : namesIn(given.at(at + 1));
      const context = name === 'tIn' ? ` [${literalsIn(given[0]).join()}]` : '';
      for (const english of literalsIn(given.at(at))) if (english) uses.push({ english: english + context, values });
    },
  }).visit(program);
  return uses;
}

/** Every use in a package's `src`, tests apart, in the order of its files. */
export function findMessagesIn(folder: string): MessageUse[] {
  return globSync('src/**/*.{ts,tsx,js,jsx,mjs}', { cwd: folder, ignore: ['**/*.{test,fixture,d}.*'], absolute: true })
    .sort()
    .flatMap((file) => findMessages(file, readFileSync(file, 'utf8')));
}
