import ts from 'typescript';
import type { Entry } from '../../api/reference.ts';
import { commentOn } from '../declarations.ts';
import { code, sections, table, type Page } from '../markdown.ts';

interface Seam {
  readonly specifier: string;
  readonly symbol: ts.Symbol;
  readonly kind: string;
  /** The type that it holds, unless that is generic. */
  readonly held: ts.Symbol | undefined;
}

const KINDS: Readonly<Partial<Record<string, string>>> = { Slot: 'Slot', RowSlot: 'Slot', Service: 'Service' };

function seamsOf({ file, specifier }: Entry, program: ts.Program): Seam[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  return (module ? checker.getExportsOfModule(module) : [])
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map((exported) => (exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported))
    .filter((symbol) => !symbol.getJsDocTags().some(({ name }) => name === 'deprecated'))
    .flatMap((symbol) => {
      const type = checker.getTypeOfSymbol(symbol);
      const kind = KINDS[type.getSymbol()?.name ?? ''];
      if (!kind) return [];
      const [held] = checker.getTypeArguments(type as ts.TypeReference);
      const isGeneric = checker.typeToString(held).includes('<');
      return { specifier, symbol, kind, held: isGeneric ? undefined : (held.aliasSymbol ?? held.getSymbol()) };
    });
}

export function seamsPage(entries: readonly Entry[], program: ts.Program): Page {
  const checker = program.getTypeChecker();
  const onceEach = new Map(entries.map((entry) => [entry.file, entry]));
  const seams = [...onceEach.values()].flatMap((entry) => seamsOf(entry, program));

  /** A type's comment helps only when the type was made for this seam. */
  function describe({ symbol, held }: Seam): string {
    const isOwn =
      seams.filter((other) => other.held === held).length === 1 &&
      held?.declarations?.[0].getSourceFile().isDeclarationFile === false;
    return [isOwn ? commentOn(checker, held) : '', commentOn(checker, symbol)].join(' ');
  }

  return {
    path: 'developers/seams.md',
    title: 'Slots and services',
    blocks: [
      'Every place where a plugin can add to the game or change it, apart from [the content tables](columns.md), under the entry that exports it. [Architecture](architecture.md#plugins-meet-in-slots-and-services) explains the two kinds.',
      ...sections(
        seams,
        ({ specifier }) => specifier,
        (group) =>
          table(
            ['Name', 'Kind', 'About'],
            group.map((seam) => [code(seam.symbol.name), seam.kind, describe(seam)]),
          ),
      ),
    ],
  };
}
