import { shell, type ScreenProps } from '@fourship/core/view';
import { describeError, msg, t } from '@fourship/kit/sim';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { hullModels } from '../../contract/index.ts';
import { modelChoice, type ModelChoice, type ModelSource } from './choice.ts';
import './model-menu.css';

const TURNS = [
  ['yaw', msg('Turn')],
  ['pitch', msg('Tip up')],
  ['roll', msg('Roll')],
] as const;

function Turning({ choice, source }: { readonly choice: ModelChoice; readonly source: ModelSource }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [notices, setNotices] = useState<readonly string[]>([]);
  useEffect(() => {
    import('./draw-preview.ts')
      .then(({ drawPreview }) => (canvas.current ? drawPreview(canvas.current, source) : []))
      .then(setNotices, (error: unknown) => setNotices([describeError(error)]));
  }, [source]);
  return (
    <>
      <div class="row model-turning">
        <canvas ref={canvas} width={256} height={256} role="img" aria-label={t('The model, seen from above')} />
        <div class="stack" data-repeatable>
          {TURNS.map(([axis, label]) => (
            <button key={axis} onClick={() => void choice.turn(axis)}>
              {t(label)}
            </button>
          ))}
        </div>
      </div>
      <p class="muted model-name">{[t('Its nose should point to the top of the picture.'), ...notices].join(' ')}</p>
    </>
  );
}

/** Chooses what the ships of the people at this screen look like. */
export default function ModelMenu({ host, close }: ScreenProps): JSX.Element {
  const choice = host.get(modelChoice);
  const current = choice.current.value;
  const currentId = current && 'id' in current ? current.id : undefined;
  return (
    <div class="panel">
      <h1>{t('Hull model')}</h1>
      {current ? (
        <>
          <p class="model-name">{t('Now flying: {name}', { name: currentId ? t(current.name) : current.name })}</p>
          <Turning choice={choice} source={current} />
        </>
      ) : (
        <p>
          {t(
            'Fly a 3D model in place of your hull: a .glb or .gltf of up to 20 MB and 200,000 triangles. It stays in this browser and changes nothing but your ship’s look.',
          )}
        </p>
      )}
      <div class="stack">
        <button onClick={() => host.get(shell).pickFile()}>{t('Open a .glb file')}</button>
        {host.all(hullModels).map(({ id, name }) => (
          <button
            key={id}
            aria-pressed={id === currentId}
            onClick={() => void (id === currentId || choice.choose({ id }))}
          >
            {t(name)}
          </button>
        ))}
        <button aria-pressed={!current} onClick={() => void choice.choose(undefined)}>
          {t('Standard hulls')}
        </button>
        <button onClick={close}>{t('Back')}</button>
      </div>
    </div>
  );
}
