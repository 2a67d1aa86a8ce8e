import { parseSync, Visitor, type ESTree, type Plugin, type Rolldown } from 'vite';

/** The language and the browser call these without naming them. */
const UNNAMED = ['constructor', 'toString', 'toJSON', 'valueOf', 'then', 'next', 'return', 'throw', 'handleEvent'];

/** Text such as `dispose` or `material.dispose`, which code may look up. */
const PATH = /^[\w$.]+$/;

interface Method extends ESTree.Span {
  readonly module: string;
  readonly name: string;
  /** The members that its own code names. */
  readonly mentions: Set<string>;
}

type Definition = ESTree.MethodDefinition | ESTree.ExpressionStatement;

const nameOf = (key: ESTree.PropertyKey, computed: boolean): string | undefined =>
  !computed && key.type === 'Identifier' ? key.name : undefined;

/** Of a method in a class, or of `Class.prototype.name = function () {}`. */
function definedBy(node: Definition): string | undefined {
  if (node.type !== 'ExpressionStatement') return node.kind === 'method' ? nameOf(node.key, node.computed) : undefined;
  if (node.expression.type !== 'AssignmentExpression') return undefined;
  const { left, right } = node.expression;
  if (right.type !== 'FunctionExpression' || left.type !== 'MemberExpression') return undefined;
  const { object } = left;
  const isMethod = object.type === 'MemberExpression' && nameOf(object.property, object.computed) === 'prototype';
  return isMethod ? nameOf(left.property, left.computed) : undefined;
}

/** Returns a module's methods, if they are `shaken`, and adds what the rest of its code names to `mentioned`. */
function readModule(module: string, code: string, shaken: boolean, mentioned: Set<string>): Method[] {
  const methods: Method[] = [];
  const within: Method[] = [];
  const mention = (name: string | undefined): void => void (name && (within.at(-1)?.mentions ?? mentioned).add(name));
  const mentionIn = (text: unknown): void =>
    void (typeof text === 'string' && PATH.test(text) && text.split('.').forEach(mention));
  function enter(node: Definition): void {
    const name = shaken ? definedBy(node) : undefined;
    if (name) within.push({ module, name, start: node.start, end: node.end, mentions: new Set() });
  }
  function leave({ start }: Definition): void {
    if (within.at(-1)?.start === start) methods.push(...within.splice(-1));
  }
  new Visitor({
    MethodDefinition: enter,
    'MethodDefinition:exit': leave,
    ExpressionStatement: enter,
    'ExpressionStatement:exit': leave,
    MemberExpression: ({ property, computed }) => mention(nameOf(property, computed)),
    Property: ({ key, computed }) => mention(nameOf(key, computed)),
    Literal: ({ value }) => mentionIn(value),
    TemplateElement: ({ value }) => mentionIn(value.raw),
  }).visit(parseSync('module.js', code).program);
  return methods;
}

function findUnused(chunks: readonly Rolldown.RenderedChunk[], library: RegExp): Method[] {
  const mentioned = new Set(UNNAMED);
  let unused = chunks
    .flatMap(({ modules }) => Object.entries(modules))
    .flatMap(([id, { code }]) => readModule(id, code ?? '', library.test(id), mentioned));
  for (;;) {
    const used = unused.filter(({ name }) => mentioned.has(name));
    if (used.length === 0) return unused;
    unused = unused.filter(({ name }) => !mentioned.has(name));
    for (const name of used.flatMap(({ mentions }) => [...mentions])) mentioned.add(name);
  }
}

/** Everything else keeps its place, so the source map still holds. */
function blankOut(code: string, { start, end }: ESTree.Span): string {
  return `${code.slice(0, start)};${code.slice(start + 1, end).replace(/[^\n]/g, ' ')}${code.slice(end)}`;
}

/**
 * Leaves out each of a library's methods whose name nothing else in the site mentions, where a bundler keeps a class
 * whole. A name counts wherever it is written, as a member or as text, but not if it is only put together as code runs.
 */
export function shakeMethods(library: RegExp): Plugin {
  let unused: Method[] | undefined;
  return {
    name: 'fourship:shake-methods',
    apply: 'build',
    renderChunk(code, { modules }, _options, { chunks }) {
      const all = (unused ??= findUnused(Object.values(chunks), library));
      let shaken = code;
      for (const id of Object.keys(modules).filter((module) => library.test(module))) {
        const whole = modules[id].code ?? '';
        shaken = shaken.replace(whole, () => all.filter(({ module }) => module === id).reduce(blankOut, whole));
      }
      return shaken === code ? undefined : { code: shaken, map: null };
    },
  };
}
