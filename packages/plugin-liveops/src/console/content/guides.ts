import { build, tablesOf, type ContentRow, type Host, type TunableValues } from '@fourship/core/sim';
import { tableGuides, type ReadContent, type TableGuide } from '@fourship/kit/console';

/** The build's content with these values in it. */
export function readContent(host: Host, values: TunableValues): ReadContent {
  const tables = tablesOf(host.get(build).sim, values);
  return <Row extends ContentRow>({ key }: { readonly key: string }) => (tables.get(key) ?? []) as Row[];
}

/** The first answer that a table's guides have to a question. */
export function askGuides<T>(host: Host, table: string, ask: (guide: TableGuide) => T | undefined): T | undefined {
  return host
    .all(tableGuides)
    .filter((guide) => guide.table.key === table)
    .reduce<T | undefined>((answer, guide) => answer ?? ask(guide), undefined);
}
