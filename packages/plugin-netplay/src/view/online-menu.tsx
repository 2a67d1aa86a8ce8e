import { messageOf } from '@fourship/core/sim';
import { serverAddress, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CODE_LENGTH, readCode } from '../protocol/code.ts';
import { REFUSALS } from '../protocol/refusals.ts';
import { CodePad } from './code-pad.tsx';
import type { OnlineMenuParams } from './screens.ts';
import { Visit } from './visit.ts';
import './online.css';

/** Opens a room, or joins one by its code. */
export default function OnlineMenu(props: ScreenProps<OnlineMenuParams>): JSX.Element {
  const { url } = props.host.get(serverAddress);
  if (url !== undefined) return <RoomChooser {...props} url={url} />;
  return (
    <div class="panel stack">
      <h1>Online</h1>
      <p>Online play needs a server, and this copy of the game has none. Everything else works without one.</p>
      <p class="muted">
        To host rooms, run <code>npm start</code> in Fourship&rsquo;s source, and open the address that it prints.
      </p>
      <button onClick={props.params.back}>Back</button>
    </div>
  );
}

function RoomChooser({ host, params, close, url }: ScreenProps<OnlineMenuParams> & { url: string }): JSX.Element {
  const [typed, setTyped] = useState(params.code ?? '');
  const [problem, setProblem] = useState(params.problem);
  const [doing, setDoing] = useState<string>();
  const open = useRef(true);

  function enter(code: string | undefined): void {
    if (doing) return;
    setProblem(undefined);
    setDoing(code ? `Joining ${code}…` : 'Opening a room…');
    Visit.join(host, url, code).then(
      (visit) => {
        if (!open.current) return visit.client.leave();
        close();
        visit.begin();
      },
      (error: unknown) => {
        setDoing(undefined);
        setProblem(messageOf(error));
      },
    );
  }

  function join(): void {
    const code = readCode(typed);
    if (code) enter(code);
    else if (typed.trim().length < CODE_LENGTH)
      setProblem(`There is no such room: a code has ${CODE_LENGTH} characters.`);
    else setProblem(REFUSALS['no-such-room'].message);
  }

  useEffect(() => {
    if (params.code !== undefined) join();
    return () => {
      open.current = false;
    };
    // Only on opening.
  }, []);

  return (
    <div class="panel wide online-menu">
      <h1>Online</h1>
      <div class="online-choices">
        <section class="stack">
          <h2>Host</h2>
          <p class="muted">Open a private room for up to four pilots. Friends join with its code, even mid-run.</p>
          <button class="primary" data-autofocus aria-disabled={doing !== undefined} onClick={() => enter(undefined)}>
            Create a room
          </button>
          <button onClick={params.back}>Back</button>
        </section>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            join();
          }}
        >
          <h2>Join</h2>
          <div class="online-entry">
            <input
              aria-label="Room code"
              placeholder="Code or link"
              value={typed}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              enterkeyhint="go"
              onInput={({ currentTarget: { value } }) => setTyped(readCode(value) ?? value)}
            />
            <button type="submit" class="primary" aria-disabled={doing !== undefined}>
              Join
            </button>
          </div>
          <CodePad code={typed} onChange={setTyped} />
        </form>
      </div>
      <p class={problem ? 'online-status error' : 'online-status'} role="status">
        {problem ?? doing}
      </p>
    </div>
  );
}
