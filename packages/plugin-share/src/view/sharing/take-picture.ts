import { BRAND, type Host } from '@fourship/core/sim';
import { stage } from '@fourship/core/view';
import { MAX_FILE_BYTES, PICTURE_SIZE } from '../../shared/link.ts';

const { width: WIDTH, height: HEIGHT } = PICTURE_SIZE;
const MARGIN = 44;

/** A crowded picture may need a lower one to fit. */
const QUALITIES = [0.85, 0.6, 0.3];

function writeName(pen: CanvasRenderingContext2D): void {
  const shade = pen.createLinearGradient(0, HEIGHT * 0.7, 0, HEIGHT);
  shade.addColorStop(0, 'rgb(3 4 12 / 0)');
  shade.addColorStop(1, 'rgb(3 4 12 / 0.85)');
  pen.fillStyle = shade;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.font = `700 56px ${getComputedStyle(document.documentElement).getPropertyValue('--font-display')}`;
  pen.fillStyle = '#fff';
  pen.shadowColor = `rgb(${BRAND.accent.map((part) => part * 255).join(' ')})`;
  pen.shadowBlur = 24;
  pen.fillText(BRAND.name.toUpperCase(), MARGIN, HEIGHT - MARGIN, WIDTH - 2 * MARGIN);
}

/** The middle of the picture on show, with the game's name, as a JPEG. Undefined if the browser will not make one. */
export async function takePicture(host: Host): Promise<Blob | undefined> {
  const { scene } = host.get(stage);
  const source = scene.getEngine().getRenderingCanvas();
  const canvas = Object.assign(document.createElement('canvas'), PICTURE_SIZE);
  const pen = canvas.getContext('2d');
  if (!source || !pen) return undefined;
  // A WebGL canvas can be read only in the task that drew it.
  scene.render();
  const scale = Math.max(WIDTH / source.width, HEIGHT / source.height);
  const [width, height] = [source.width * scale, source.height * scale];
  pen.drawImage(source, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  writeName(pen);
  for (const quality of QUALITIES) {
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', quality));
    if (picture?.type === 'image/jpeg' && picture.size <= MAX_FILE_BYTES.picture) return picture;
  }
  return undefined;
}
