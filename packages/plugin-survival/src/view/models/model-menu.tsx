import { messageOf } from '@fourship/core/sim';
import { shell, type ScreenProps } from '@fourship/core/view';
import type { JSX } from 'preact';
import { hullModels } from '../../contract/index.ts';
import { modelChoice } from './choice.ts';
import { saveChoice, type ModelPick } from './stored-choice.ts';

/** Chooses what the ships of the people at this screen look like. */
export default function ModelMenu({ host, close }: ScreenProps): JSX.Element {
  const { current } = host.get(modelChoice);
  const menus = host.get(shell);
  const choose = (pick?: ModelPick): void =>
    void saveChoice(host, pick).then(close, (error: unknown) => menus.notify(messageOf(error)));
  const openFile = (): void => {
    close();
    menus.pickFile();
  };
  return (
    <div class="panel">
      <h1>Hull model</h1>
      <p>
        Fly a 3D model in place of your hull: a .glb of up to 20 MB and 200,000 triangles. It stays in this browser and
        changes nothing but your ship’s look.
      </p>
      <p class="muted" style={{ overflowWrap: 'anywhere' }}>
        Now flying: {current?.name ?? 'the standard hulls'}
      </p>
      <div class="stack">
        <button onClick={openFile}>Open a .glb file</button>
        {host.all(hullModels).map((model) => (
          <button key={model.id} aria-pressed={model === current} onClick={() => choose({ id: model.id })}>
            {model.name}
          </button>
        ))}
        <button aria-pressed={!current} onClick={() => choose()}>
          Standard hulls
        </button>
        <button onClick={close}>Back</button>
      </div>
    </div>
  );
}
