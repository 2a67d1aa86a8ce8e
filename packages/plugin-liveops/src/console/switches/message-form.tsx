import { parse } from '@fourship/core/sim';
import { askApi, createAction, NeedsRole, Outcome, useLoaded } from '@fourship/kit/console';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { MAX_MESSAGE_LENGTH } from '../../shared/message.ts';
import { revisionSchema } from '../../shared/overrides.ts';
import type { LiveProps } from '../parts/with-live.tsx';

const answerSchema = z.object({ revision: revisionSchema, message: z._default(z.string(), '') });

/** Shows a message on every player's title screen, or takes it away. It is a revision of its own, and no part of the draft. */
export function MessageForm({ host, editor, live }: LiveProps): VNode {
  const [saving] = useState(createAction);
  const [typed, setTyped] = useState<string>();

  async function ask(path: string, init?: RequestInit): Promise<z.output<typeof answerSchema>> {
    return parse(answerSchema, await askApi(host, path, init), "The server's answer");
  }

  const loaded = useLoaded(() => ask('api/tunables'), live.revision);
  const shown = loaded.value?.message ?? '';
  const text = typed ?? shown;
  const isTooLong = text.trim().length > MAX_MESSAGE_LENGTH;

  async function save(message: string): Promise<string> {
    const saved = await ask('api/message', {
      method: 'PUT',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ message }),
    });
    const { draft } = editor.saved.value;
    // Only the message lies between the two, so the draft has nothing to merge with.
    if (draft.base.revision === saved.revision - 1)
      editor.setDraft({ ...draft, base: { ...draft.base, revision: saved.revision } });
    await editor.refresh();
    setTyped(undefined);
    return `${saved.message ? 'Players see it' : 'It is gone'} from revision ${saved.revision}.`;
  }

  function submit(event: Event): void {
    event.preventDefault();
    void saving.start(() => save(text));
  }

  return (
    <form class="panel title-message" onSubmit={submit}>
      <h2>
        <label for="title-message">Title message</label>
      </h2>
      <NeedsRole host={host} role="editor">
        <div class="row">
          <input
            id="title-message"
            dir="auto"
            autocomplete="off"
            placeholder="None is showing"
            aria-describedby="title-message-limit"
            aria-invalid={isTooLong}
            value={text}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button disabled={isTooLong || text.trim() === '' || text === shown}>Show it</button>
          <button type="button" disabled={shown === ''} onClick={() => void saving.start(() => save(''))}>
            Take it down
          </button>
        </div>
      </NeedsRole>
      <p id="title-message-limit" class="muted">
        Plain text, {text.trim().length} of at most {MAX_MESSAGE_LENGTH} characters. It goes live at once, without the
        draft.
      </p>
      <Outcome of={saving} />
    </form>
  );
}
