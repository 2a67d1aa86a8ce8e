import type { Host } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import { formatNumber, t } from '@fourship/kit/sim';
import { defineScreen, RowList, type ListRow } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../shared/answers.ts';
import { deleteRow, renameRow, watchRow } from '../row-actions.ts';
import { NameForm } from './name-form.tsx';
import { nameOf, RowSummary } from './row-summary.tsx';

function Renaming({ host, params: { row, changed }, close }: ScreenProps<{ row: Row; changed: () => void }>): VNode {
  async function rename(name: string): Promise<void> {
    await renameRow(host, row, name);
    changed();
    close();
  }
  return (
    <div class="panel board-entry">
      <h1>{t('Rename')}</h1>
      <NameForm host={host} name={row.name ?? ''} action={t('Save')} submit={rename} cancel={close} />
    </div>
  );
}

const renameScreen = defineScreen('board-rename', 'menu', Renaming);

interface RowsProps {
  readonly host: Host;
  readonly rows: readonly Row[];
  readonly about?: (row: Row) => readonly string[];
  /** One of them has been renamed or deleted. */
  readonly changed: () => void;
  /** Opens this page again, after the viewer. */
  readonly reopen: () => void;
}

/** Rows with their buttons. */
export function Rows({ host, rows, about, changed, reopen }: RowsProps): VNode {
  const [opened, setOpened] = useState<string>();

  function listRow(row: Row): ListRow {
    const label = t('{label}: {value}', { label: nameOf(row), value: formatNumber(row.score) });
    const isOpened = row.id === opened;
    const question = { title: t('Take this run off the board?'), detail: label, action: t('Delete') };
    const own = [
      { label: t('Rename'), run: () => host.get(shell).open(renameScreen, { row, changed }) },
      { label: t('Delete'), question, run: () => deleteRow(host, row).finally(changed) },
    ];
    return {
      key: row.id,
      label,
      content: <RowSummary row={row} opened={isOpened} about={about?.(row)} />,
      actions: [
        ...(row.yours ? own : []),
        { label: t('Build'), pressed: isOpened, run: () => setOpened(isOpened ? undefined : row.id) },
        { label: t('Watch'), run: () => watchRow(host, row, reopen) },
      ],
    };
  }

  return <RowList host={host} rows={rows.map(listRow)} rowTestId="board-row" />;
}
