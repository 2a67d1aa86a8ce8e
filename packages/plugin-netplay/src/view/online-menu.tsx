import type { ScreenProps } from '@fourship/core/view';
import { describeError, t, tIn } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CODE_LENGTH, readCode } from '../protocol/code.ts';
import { REFUSALS } from '../protocol/refusals.ts';
import { CodePad } from './code-pad.tsx';
import './online-menu.css';

/** Takes the player into the room with this code, to fly or to watch, or into a new one. */
type Enter = (code?: string, watch?: boolean) => Promise<void>;

/** How the Online menu opens. */
export interface OnlineMenuParams {
  /** It is joined at once, unless there is a `problem`. */
  readonly code?: string;
  /** It is joined as a spectator. */
  readonly watch?: boolean;
  /** Why the player is back here. */
  readonly problem?: string;
  readonly back: () => void;
  /** Undefined in a copy of the game that has no server. */
  readonly enter: Enter | undefined;
}

/** Opens a room, or joins one by its code. */
export default function OnlineMenu({ params }: ScreenProps<OnlineMenuParams>): JSX.Element {
  if (params.enter) return <RoomChooser {...params} enter={params.enter} />;
  return (
    <div class="panel stack">
      <h1>{t('Online')}</h1>
      <p>{t('Online play needs a server, and this copy of the game has none. Everything else works without one.')}</p>
      <button onClick={params.back}>{t('Back')}</button>
    </div>
  );
}

function RoomChooser(params: OnlineMenuParams & { readonly enter: Enter }): JSX.Element {
  const [typed, setTyped] = useState(readCode(params.code ?? '') ?? params.code ?? '');
  const [problem, setProblem] = useState(params.problem);
  const [doing, setDoing] = useState<string>();

  function enter(code?: string, watch?: boolean): void {
    if (doing) return;
    setProblem(undefined);
    setDoing(code ? t('Joining {code}…', { code }) : t('Opening a room…'));
    params.enter(code, watch).catch((error: unknown) => {
      setDoing(undefined);
      setProblem(describeError(error));
    });
  }

  function join(watch = false): void {
    const code = readCode(typed);
    if (code) enter(code, watch);
    else if (typed.trim().length >= CODE_LENGTH) setProblem(t(REFUSALS['no-such-room'].message));
    else setProblem(t('There is no such room: a code has {count} characters.', { count: CODE_LENGTH }));
  }

  useEffect(() => {
    if (params.code !== undefined && params.problem === undefined) join(params.watch);
    // Only on opening.
  }, []);

  return (
    <div class="panel wide online-menu">
      <h1>{t('Online')}</h1>
      <p class={problem ? 'online-status error' : 'online-status'} role="status">
        {problem ?? doing}
      </p>
      <div class="online-choices">
        <section class="stack">
          <h2>{tIn('a room', 'Host')}</h2>
          <p class="muted">
            {t('Open a private room for up to four pilots. Friends join with its code, even mid-run.')}
          </p>
          <button class="primary" data-autofocus aria-disabled={doing !== undefined} onClick={() => enter()}>
            {t('Create a room')}
          </button>
          <button onClick={params.back}>{t('Back')}</button>
        </section>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            join();
          }}
        >
          <h2>{t('Join')}</h2>
          <div class="online-entry">
            <input
              aria-label={t('Room code')}
              placeholder={t('Code or link')}
              value={typed}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterkeyhint="go"
              onInput={({ currentTarget: { value } }) => setTyped(readCode(value) ?? value)}
            />
            <button type="submit" class="primary" aria-disabled={doing !== undefined}>
              {t('Join')}
            </button>
          </div>
          <CodePad code={typed} onChange={setTyped} />
          <button type="button" aria-disabled={doing !== undefined} onClick={() => join(true)}>
            {t('Watch')}
          </button>
        </form>
      </div>
    </div>
  );
}
