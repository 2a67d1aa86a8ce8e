import { FourshipError } from '@fourship/core/sim';
import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { lineAt, notTunables, type Entry, type IsKey } from './entry.ts';

/** What exports, the server's answers and its history have beside their values. */
const HEADER = ['format', 'version', 'revision', 'values', 'note', 'at', 'by', '$schema'];

/** What a JSON file holds. */
export interface JsonContents {
  readonly header: Readonly<Partial<Record<string, unknown>>>;
  readonly entries: readonly Entry[];
  /** Fields that are neither a key nor part of the format. */
  readonly ignored: readonly string[];
}

function treeOf(text: string, name: string): Node | undefined {
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
  } catch {
    // It nests deeper than the stack.
    throw notTunables(name);
  }
  if (errors.length === 0) return tree;
  const fault = `${name} is not valid JSON at line ${lineAt(text, errors[0].offset)}: it is mistyped or cut short.`;
  throw new FourshipError(fault, { code: 'not-json' });
}

/** Reads JSON that may have comments and trailing commas. A key that is given twice is listed twice. */
export function readJson(text: string, name: string, isKey: IsKey): JsonContents {
  function fieldsOf(object: Node | undefined): (Entry & { readonly node: Node })[] {
    if (object?.type !== 'object') throw notTunables(name);
    let [line, counted] = [1, 0];
    return (object.children ?? []).map(({ children: [key, node] = [], offset }) => {
      line += lineAt(text.slice(counted), offset - counted) - 1;
      counted = offset;
      return { key: key.value as string, value: node.value as unknown, node, line };
    });
  }

  const fields = fieldsOf(treeOf(text, name));
  const lists = fields.filter(({ key }) => key === 'values');
  const others = fields.filter(({ key }) => !HEADER.includes(key));
  const header = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
  // A bare `{}` is more often a mistake than a wish to clear everything.
  if (lists.length === 0 && !others.some(({ key }) => isKey(key))) throw notTunables(name);
  const isEntry = ({ key, value }: Entry): boolean => isKey(key) || typeof value === 'number';
  return {
    header,
    entries: [...lists.flatMap(({ node }) => fieldsOf(node)), ...others.filter(isEntry)],
    ignored: others.filter((field) => !isEntry(field)).map(({ key }) => key),
  };
}
