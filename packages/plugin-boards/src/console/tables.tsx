import { clockTime } from '@fourship/core/sim';
import type { ComponentChildren, VNode } from 'preact';
import type { Ban, ModeratedRow } from '../shared/moderation.ts';
import { toggleBan, toggleRow, type Change } from './changes.ts';

interface TableProps<Item> {
  readonly items: readonly Item[];
  readonly apply: (change: Change) => void;
}

const timeOf = (at: string): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const short = (owner: string): string => owner.slice(0, 8);

function Table({
  headings,
  children,
}: {
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
}): VNode {
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} class={['Pilots', 'Score'].includes(heading) ? 'number' : undefined}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

function Buttons({ items, apply, about }: TableProps<Change> & { readonly about: string }): VNode {
  return (
    <div class="row">
      {items.map((change) => (
        <button key={change.path} aria-label={`${change.label}: ${about}`} onClick={() => apply(change)}>
          {change.label}
        </button>
      ))}
    </div>
  );
}

function marksOf({ bots, room, hidden, nameHidden, ownerBarred }: ModeratedRow): string[] {
  const marks = { bots, room, 'row hidden': hidden, 'name hidden': nameHidden, 'owner barred': ownerBarred };
  return Object.entries(marks).flatMap(([mark, applies]) => (applies ? [mark] : []));
}

/** Entries, each with what can be done about it. */
export function RowTable({ items, apply }: TableProps<ModeratedRow>): VNode {
  return (
    <Table headings={['Name', 'Board', 'Pilots', 'Score', 'Ending', 'Entered', 'Owner', 'Replay', 'Actions']}>
      {items.map((row) => {
        const { id, name, owner } = row;
        const isOff = row.hidden || row.ownerBarred;
        const bans = [
          toggleBan({ kind: 'name', value: name }, row.nameHidden),
          toggleBan({ kind: 'owner', value: owner }, row.ownerBarred),
        ];
        return (
          <tr key={id} class={isOff ? 'muted' : undefined}>
            <th scope="row">
              <div class="row">
                <bdi>{name}</bdi>
                {marksOf(row).map((mark) => (
                  <span key={mark} class="tag">
                    {mark}
                  </span>
                ))}
              </div>
            </th>
            <td>{row.board}</td>
            <td class="number">{row.pilots}</td>
            <td class="number">{row.score.toLocaleString()}</td>
            <td>{`${row.won ? 'Won' : 'Lost'} at ${clockTime(row.time)}`}</td>
            <td>{timeOf(row.enteredAt)}</td>
            <td>
              <code>{short(owner)}</code>
            </td>
            <td>
              {!isOff && (
                <a href={`../api/board-rows/${id}/replay`} download>
                  Download
                </a>
              )}
            </td>
            <td>
              <Buttons items={[toggleRow(row), ...bans]} apply={apply} about={name} />
            </td>
          </tr>
        );
      })}
    </Table>
  );
}

/** Hidden names and barred owners. */
export function BanTable({ items, apply }: TableProps<Ban>): VNode {
  return (
    <Table headings={['Name or owner', 'Is', 'Since', 'Actions']}>
      {items.map((ban) => {
        const shown = ban.kind === 'name' ? ban.value : short(ban.value);
        return (
          <tr key={ban.kind + ban.value}>
            <th scope="row">
              <bdi>{shown}</bdi>
            </th>
            <td>{ban.kind === 'name' ? 'A hidden name' : 'A barred owner'}</td>
            <td>{`${timeOf(ban.at)}, by ${ban.by}`}</td>
            <td>
              <Buttons items={[toggleBan(ban, true)]} apply={apply} about={shown} />
            </td>
          </tr>
        );
      })}
    </Table>
  );
}
