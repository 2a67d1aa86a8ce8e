import { findTunableProblems, FourshipError, withOverrides } from '@fourship/core/sim';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { describeProblems, withoutKept } from '../../shared/overrides.ts';
import { checkFileSize, readTunablesFile, writeTunablesFile } from '../../shared/tunables-file.ts';
import { edit, EMPTY_DRAFT, hasEdits, proposedValues } from '../draft/draft.ts';
import { download } from '../parts/download.ts';
import type { LiveProps } from '../parts/with-live.tsx';

/** Export and import. An import only fills the draft, so it is seen before it is published. */
export function FileButtons({
  desk,
  live,
  draft,
  act,
}: LiveProps & { act: (work: () => Promise<string>) => void }): VNode {
  const { tunables } = desk;
  const picker = useRef<HTMLInputElement>(null);
  const save = (name: string, values: typeof live.values): void =>
    download(`fourship-tunables-${name}.json`, 'application/json', writeTunablesFile({ ...live, values }));

  async function importFile(file: File): Promise<string> {
    checkFileSize(file.size, file.name);
    const values = withoutKept(
      tunables,
      readTunablesFile(new Uint8Array(await file.arrayBuffer()), file.name),
      live.values,
    );
    const problems = findTunableProblems(tunables, values);
    if (problems.length > 0) throw new FourshipError(`${file.name} was not imported: ${describeProblems(problems)}`);
    const next = edit(tunables, EMPTY_DRAFT, live, withOverrides(tunables, values));
    if (!hasEdits(next)) return `${file.name} matches the live values.`;
    if (hasEdits(draft) && !confirm(`Replace your draft with ${file.name}?`)) return 'Nothing was imported.';
    desk.setDraft(next);
    return `${file.name} is now the draft. Nothing is live until you publish it.`;
  }

  function takeFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file) act(() => importFile(file));
    // So that picking the same file again is a change.
    input.value = '';
  }

  return (
    <>
      <button onClick={() => picker.current?.click()}>Import…</button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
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
