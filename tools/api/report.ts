import {
  ReflectionKind,
  type DeclarationReflection,
  type SignatureReflection,
  type TypeParameterReflection,
} from 'typedoc';

function generics(parameters: readonly TypeParameterReflection[] | undefined): string {
  const list = parameters?.map(({ name, type }) => (type ? `${name} extends ${String(type)}` : name));
  return list?.length ? `<${list.join(', ')}>` : '';
}

function call({ typeParameters, parameters = [], type }: SignatureReflection): string {
  const list = parameters.map(({ name, flags, defaultValue, type: given }) => {
    const optional = flags.isOptional || defaultValue !== undefined;
    return `${flags.isRest ? '...' : ''}${name.replace(/^__named/, '')}${optional ? '?' : ''}: ${String(given)}`;
  });
  return `${generics(typeParameters)}(${list.join(', ')}): ${String(type)}`;
}

function member({ name, flags, signatures, getSignature, type }: DeclarationReflection): string[] {
  const head = `${flags.isReadonly || getSignature ? 'readonly ' : ''}${name}${flags.isOptional ? '?' : ''}`;
  return (
    signatures?.map((signature) => `${head}${call(signature)};`) ?? [`${head}: ${String(getSignature?.type ?? type)};`]
  );
}

function declaration(item: DeclarationReflection): string[] {
  const { name, kind, typeParameters, extendedTypes, children = [], type } = item;
  if (kind === ReflectionKind.Reference) return [`export { ${name} };`];
  if (kind === ReflectionKind.Function) return member(item).map((line) => `function ${line}`);
  if (kind === ReflectionKind.Variable) return [`const ${name}: ${String(type)};`];
  if (kind === ReflectionKind.TypeAlias && type) return [`type ${name}${generics(typeParameters)} = ${String(type)};`];
  const base = extendedTypes ? ` extends ${extendedTypes.join(', ')}` : '';
  const own = children.filter(({ flags }) => !flags.isInherited).flatMap(member);
  const keyword = kind === ReflectionKind.Class ? 'class' : 'interface';
  return [`${keyword} ${name}${generics(typeParameters)}${base} {`, ...own.map((line) => `  ${line}`), '}'];
}

/** A package's public surface as text, so that any change to it shows in a diff. */
export function apiReport(packageName: string, entries: readonly DeclarationReflection[]): string {
  const sections = entries.map(({ name: specifier, children = [] }) => {
    const lines = [...children].sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap(declaration);
    return `## \`${specifier}\`\n\n\`\`\`ts\n${lines.join('\n')}\n\`\`\`\n`;
  });
  return [`# API of ${packageName}\n`, 'Written by `npm run api`.\n', ...sections].join('\n');
}
