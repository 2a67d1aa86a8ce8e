import { build, findValueProblems, tablesOf, usableValues, type Host, type LiveKey } from '@fourship/core/sim';
import { tableGuides } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { DraftPanel } from '../draft/draft-panel.tsx';
import { edit, hasEdits, proposedValues } from '../draft/draft.ts';
import { toCsv } from '../parts/csv.ts';
import { download } from '../parts/download.ts';
import { withLive, type LiveProps } from '../parts/with-live.tsx';
import { TryIt } from '../tunables/try-it.tsx';
import type { Sides } from './cell.tsx';
import './content.css';
import { contentKeysIn, rowsFound, tableSheet, type ContentKey, type Sheet } from './sheets.ts';
import { TableView } from './table-view.tsx';

/** The tables that have any numbers: those with a guide in its order, and then the rest. */
function sheetsOf(host: Host, all: readonly LiveKey[]): { keys: ContentKey[]; sheets: Sheet[] } {
  const keys = contentKeysIn(all);
  const tables = tablesOf(host.get(build).sim);
  const guided = host.all(tableGuides).map(({ table }) => table.key);
  const sheets = [...new Set([...guided, ...tables.keys()])].map((table) =>
    tableSheet(table, tables.get(table) ?? [], keys),
  );
  return { keys, sheets: sheets.filter(({ columns }) => columns.length > 0) };
}

/** Every number of a table as the draft has it, in a form that can be pasted back. */
function exportCsv({ title, rows, columns, keyAt }: Sheet, { draft }: Sides): void {
  const valueOf = (found: ContentKey | undefined): number | string =>
    found ? (draft[found.key] ?? found.default) : '';
  const lines = rows.map((row) => [row.id, ...columns.map((column) => valueOf(keyAt(row, column)))]);
  download(`${title}.csv`, 'text/csv', toCsv([['id', ...columns.map(({ id }) => id)], ...lines]));
}

function Content(props: LiveProps): VNode {
  const { host, editor, live, draft } = props;
  const { tunables } = editor;
  const { keys, sheets } = useMemo(() => sheetsOf(host, tunables), [host]);
  const [search, setSearch] = useState('');
  const [wanted, setWanted] = useState<Sheet>();
  const [trying, setTrying] = useState(false);
  const [pasting, setPasting] = useState(false);

  const proposed = proposedValues(tunables, draft, live);
  const sides: Sides = {
    live: usableValues(tunables, live.values),
    draft: proposed,
    usable: usableValues(tunables, proposed),
    refused: new Set(findValueProblems(tunables, proposed).map(({ key }) => key)),
    change: (values) => editor.setDraft(edit(tunables, editor.saved.value.draft, live, values)),
  };
  const found = useMemo(
    () => sheets.map((sheet) => ({ sheet, rows: rowsFound(sheet, search) })).filter(({ rows }) => rows.length > 0),
    [sheets, search],
  );
  const open = found.find(({ sheet }) => sheet === wanted) ?? found.at(0);
  const isEdited = ({ title }: Sheet): boolean => Object.keys(draft.edits).some((key) => key.startsWith(`${title}.`));

  if (sheets.length === 0) return <p>No plugin in this build has a content table with numbers in it.</p>;
  return (
    <div class={`with-sidebar ${trying ? 'trying' : ''}`}>
      <div class="content">
        <div class="row">
          <input
            type="search"
            aria-label="Search content"
            placeholder={`Search ${keys.length} numbers`}
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
          <button aria-pressed={trying} onClick={() => setTrying(!trying)}>
            Try it
          </button>
          <button aria-pressed={pasting} disabled={!open} onClick={() => setPasting(!pasting)}>
            Paste…
          </button>
          <button disabled={!open} onClick={() => open && exportCsv(open.sheet, sides)}>
            Export CSV
          </button>
          {hasEdits(draft) && (
            <button class="to-draft" onClick={() => document.getElementById('draft-heading')?.focus()}>
              Draft ({Object.keys(draft.edits).length})
            </button>
          )}
          <span class="muted">Changes apply from the next run.</span>
        </div>
        <div class="tables" role="group" aria-label="Tables">
          {found.map(({ sheet, rows }) => (
            <button key={sheet.title} aria-pressed={sheet === open?.sheet} onClick={() => setWanted(sheet)}>
              <small>{sheet.title.slice(0, sheet.title.lastIndexOf('.') + 1)}</small>
              {sheet.title.slice(sheet.title.lastIndexOf('.') + 1)}
              {search.trim() !== '' && ` (${rows.length})`}
              {isEdited(sheet) && <span class="dot" role="img" aria-label="has edits" />}
            </button>
          ))}
        </div>
        <p role="status" class="muted">
          {!open && `No row has a name or a key with “${search.trim()}” in it.`}
        </p>
        {open && (
          <TableView
            key={open.sheet.title}
            host={host}
            keys={keys}
            whole={open.sheet}
            rows={open.rows}
            sides={sides}
            hasPasteBox={pasting}
          />
        )}
      </div>
      <div class="sidebar">
        {trying && <TryIt host={host} draft={{ revision: live.revision, values: proposed }} />}
        <DraftPanel {...props}>
          <a href="#preview">See its effect first</a>
        </DraftPanel>
      </div>
    </div>
  );
}

export default withLive(Content);
