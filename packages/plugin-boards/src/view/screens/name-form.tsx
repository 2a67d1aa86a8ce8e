import type { Host } from '@fourship/core/sim';
import { controls } from '@fourship/core/view';
import { describeError, t } from '@fourship/kit/sim';
import { NameEditor } from '@fourship/kit/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface NameFormProps {
  readonly host: Host;
  readonly name: string;
  /** The label of the button that sends it. */
  readonly action: string;
  /** What it rejects with is shown. */
  readonly submit: (name: string) => Promise<void>;
  readonly cancel: () => void;
}

/** A name to keep or change, and a button that does something with it. A pad gets a button for each letter. */
export function NameForm({ host, name: offered, action, submit, cancel }: NameFormProps): VNode {
  const [name, setName] = useState(offered);
  const [editing, setEditing] = useState(offered === '');
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>();

  function send(): void {
    if (busy) return;
    if (name.trim() === '') return setEditing(true);
    setBusy(true);
    void submit(name.trim())
      .catch(setError)
      .finally(() => setBusy(false));
  }

  if (editing) {
    const keypad = host.get(controls).deviceOf() === 'pad';
    return <NameEditor label={t('Name')} name={name} keypad={keypad} rename={setName} done={() => setEditing(false)} />;
  }
  return (
    <>
      <button class="board-name" onClick={() => setEditing(true)}>
        {t('{label}: {value}', { label: t('Name'), value: name })}
      </button>
      {error !== undefined && (
        <p class="error" role="alert">
          {describeError(error)}
        </p>
      )}
      <div class="row">
        <button class="primary" data-autofocus aria-busy={busy} onClick={send}>
          {action}
        </button>
        <button onClick={cancel}>{t('Cancel')}</button>
      </div>
    </>
  );
}
