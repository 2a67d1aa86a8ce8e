import { parse } from '@babel/parser';
import type { ArrayExpression, Node, Program, StringLiteral } from '@babel/types';
import { FourshipError, messageOf } from '@fourship/core/sim';
import { CONFIG_FILE } from './find-project.ts';

/** The parser gives every node its place in the text. */
type Placed<T extends Node> = T & { readonly start: number; readonly end: number };

interface List {
  readonly array: Placed<ArrayExpression>;
  readonly items: readonly Placed<StringLiteral>[];
  /** Where the comma that follows a place is, if that is the next token. */
  commaAfter(place: number): number | undefined;
}

/** Looks through `as`, `satisfies`, a call such as `Object.freeze(…)`, and the name of a constant. */
function valueOf(node: Node | undefined, program: Program): Node | undefined {
  if (node?.type === 'TSAsExpression' || node?.type === 'TSSatisfiesExpression')
    return valueOf(node.expression, program);
  if (node?.type === 'CallExpression') return valueOf(node.arguments[0], program);
  if (node?.type !== 'Identifier') return node;
  const constant = program.body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []))
    .find(({ id }) => id.type === 'Identifier' && id.name === node.name);
  return valueOf(constant?.init ?? undefined, program);
}

function parseConfig(text: string): ReturnType<typeof parse> {
  try {
    return parse(text, { sourceType: 'module', plugins: ['typescript'], tokens: true });
  } catch (error) {
    throw new FourshipError(`${CONFIG_FILE} cannot be read: ${messageOf(error)}.`);
  }
}

function findList(text: string): List {
  const { program, tokens } = parseConfig(text);
  const exported = program.body.find((statement) => statement.type === 'ExportDefaultDeclaration');
  const config = valueOf(exported?.declaration, program);
  const property = (config?.type === 'ObjectExpression' ? config.properties : [])
    .filter((member) => member.type === 'ObjectProperty')
    .find(({ key }) => (key.type === 'Identifier' ? key.name : 'value' in key && key.value) === 'plugins');
  const array = valueOf(property?.value, program) as Placed<Node> | undefined;
  if (array?.type !== 'ArrayExpression') {
    throw new FourshipError(`${CONFIG_FILE} has no plain list, such as plugins: ['…'], so it must be edited by hand.`);
  }
  // A comment's type is a string.
  const code = (tokens as { type: string | { label: string }; start: number }[]).filter(
    ({ type }) => typeof type !== 'string',
  );
  return {
    array,
    items: array.elements.filter((element): element is Placed<StringLiteral> => element?.type === 'StringLiteral'),
    commaAfter(place) {
      const next = code.find(({ start }) => start >= place);
      return next && text[next.start] === ',' ? next.start : undefined;
    },
  };
}

const lineStart = (text: string, place: number): number => text.lastIndexOf('\n', place - 1) + 1;

/** The packages that a config's text lists by name. */
export function listedPlugins(text: string): string[] {
  return findList(text).items.map(({ value }) => value);
}

/** A config's text with a package at the end of its list, written as its neighbours are. Nothing else moves. */
export function withPlugin(text: string, name: string): string {
  const list = findList(text);
  if (list.items.some(({ value }) => value === name)) return text;
  const quote = list.items.length > 0 ? text[list.items[0].start] : "'";
  const item = quote + name + quote;
  const last = list.array.elements.at(-1) as Placed<Node> | undefined;
  const close = list.array.end - 1;
  const closingLine = lineStart(text, close);
  if (text.slice(closingLine, close).trim() !== '') {
    return last
      ? `${text.slice(0, last.end)}, ${item}${text.slice(last.end)}`
      : text.slice(0, close) + item + text.slice(close);
  }
  const [indent] = last
    ? (/^[ \t]*/.exec(text.slice(lineStart(text, last.start))) ?? [''])
    : [`${text.slice(closingLine, close)}  `];
  const endsInComma = !last || list.commaAfter(last.end) !== undefined;
  const before = endsInComma
    ? text.slice(0, closingLine)
    : `${text.slice(0, last.end)},${text.slice(last.end, closingLine)}`;
  return `${before}${indent}${item}${endsInComma ? ',' : ''}${text.includes('\r\n') ? '\r\n' : '\n'}${text.slice(closingLine)}`;
}

/** A config's text without a package in its list. Every comment stays. */
export function withoutPlugin(text: string, name: string): string {
  const list = findList(text);
  const item = list.items.find(({ value }) => value === name);
  if (!item) return text;
  const comma = list.commaAfter(item.end);
  const tail = comma === undefined ? text.slice(item.end) : text.slice(item.end, comma) + text.slice(comma + 1);
  const [head, rest] = [text.slice(0, item.start), tail.replace(/^[ \t]+/, '')];
  const wasAlone = /\n[ \t]*$/.test(head) && /^\r?\n/.test(rest);
  const shorter = wasAlone
    ? text.slice(0, lineStart(text, item.start)) + rest.replace(/^\r?\n/, '')
    : (/^[\]\r\n]/.test(rest) ? head.replace(rest.startsWith(']') ? /(?<=['"]), *$/ : / +$/, '') : head) + rest;
  return withoutPlugin(shorter, name);
}
