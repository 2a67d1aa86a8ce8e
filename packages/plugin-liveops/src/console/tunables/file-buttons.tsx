import { FourshipError, withOverrides } from '@fourship/core/sim';
import { downloadName } from '@fourship/kit/sim';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { baseOfFile } from '../../shared/files/file-base.ts';
import { readTunablesFile, tunablesFile } from '../../shared/files/tunables-file.ts';
import { describeProblems, findProblems } from '../../shared/keys.ts';
import { withoutKept } from '../../shared/overrides.ts';
import { edit, EMPTY_DRAFT, hasEdits, proposedValues } from '../draft/draft.ts';
import { download } from '../parts/download.ts';
import type { LiveProps } from '../parts/with-live.tsx';

/** Export and import. An import only fills the draft, so it is seen before it is published. */
export function FileButtons({ editor, live, draft }: LiveProps): VNode {
  const { tunables } = editor;
  const picker = useRef<HTMLInputElement>(null);
  const save = (name: string, values: typeof live.values): void =>
    download(downloadName(`tunables-${name}.json`), 'application/json', tunablesFile.writeFile({ ...live, values }));

  async function importFile(file: File): Promise<string> {
    tunablesFile.checkSize(file.size, file.name);
    const read = readTunablesFile(new Uint8Array(await file.arrayBuffer()), file.name, tunables);
    const values = withoutKept(tunables, read.values, live.values);
    const problems = findProblems(tunables, values);
    if (problems.length > 0) throw new FourshipError(`${file.name} was not imported: ${describeProblems(problems)}`);
    const isOlder = read.revision !== undefined && read.revision < live.revision;
    const base = (isOlder && baseOfFile(read.revision, await editor.history())) || live;
    // As edits to the revision that the file came from, so that later changes go through the merge.
    const next = edit(tunables, EMPTY_DRAFT, base, withOverrides(tunables, values));
    if (!hasEdits(next)) {
      const unchanged = `${file.name} is revision ${base.revision} with no edits. To undo what was published since, roll back to it in History.`;
      return [base === live ? `${file.name} matches the live values.` : unchanged, ...read.remarks].join(' ');
    }
    if (hasEdits(draft) && !confirm(`Replace your draft with ${file.name}?`)) return 'Nothing was imported.';
    editor.setDraft(next);
    const rest =
      base === live
        ? 'Nothing is live until you publish it.'
        : `It is from revision ${base.revision}, so merge it with what was published since.`;
    return [`${file.name} is now the draft.`, ...read.remarks, rest].join(' ');
  }

  function takeFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) void editor.actions.importing.start(() => importFile(file));
    // So that picking the same file again is a change.
    input.value = '';
  }

  return (
    <>
      <button onClick={() => picker.current?.click()}>Import…</button>
      <input
        ref={picker}
        type="file"
        accept=".json,.jsonc,.csv,.tsv,.txt"
        hidden
        onChange={({ currentTarget }) => takeFile(currentTarget)}
      />
      <button onClick={() => save(`${live.revision}`, live.values)}>Export live</button>
      {hasEdits(draft) && (
        <button onClick={() => save('draft', proposedValues(tunables, draft, live))}>Export draft</button>
      )}
    </>
  );
}
