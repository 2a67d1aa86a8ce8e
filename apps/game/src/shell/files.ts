import { isFourshipError, type Host } from '@fourship/core/sim';
import { fileOpeners } from '@fourship/core/view';
import { describeError, formatList, refusal, t } from '@fourship/kit/sim';
import { pluginFaults } from '../loop/plugin-faults.ts';
import { append } from '../append.ts';
import { gameNotices } from './notices.ts';

const HEAD_BYTES = 4096;
/** A download may start well after the click, and needs its address until then. */
const KEEP_DOWNLOAD_MS = 60_000;

/** A validator's words are kept from players, unless they say where in the player's own file the fault is. */
function isAbout({ name }: File, error: unknown): boolean {
  return isFourshipError(error) && Object.hasOwn(error.values, 'what') && String(error.values.what).includes(name);
}

/** Hands a file to the first opener that claims it, or tells the player what this build opens. */
export async function openFile(host: Host, file: File): Promise<void> {
  const faults = host.get(pluginFaults);
  try {
    const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
    const owned = host.owned(fileOpeners);
    const opener = owned.find(({ plugin, value }) =>
      faults.guard(plugin, () => value.claims(file.name.toLowerCase(), head)),
    );
    if (opener) return await (await opener.value.load()).default(host, file);
    const kinds = formatList(
      faults.working(owned).map(({ kind }) => t(kind)),
      'disjunction',
    );
    if (!kinds) throw refusal('unknown-file', 'This copy of the game opens no files.');
    throw refusal('unknown-file', '“{name}” is not {kinds}.', { name: file.name, kinds });
  } catch (error) {
    if (isAbout(file, error)) host.get(gameNotices).show(describeError(error));
    else faults.report(t('“{name}” could not be opened. It may be damaged.', { name: file.name }), error);
  }
}

/** Lets the player pick a file to open. */
export function pickFile(host: Host, notify: (message: string) => void): void {
  // Browsers open a picker only for a click or a key, and some do not count a pad's button.
  if ('userActivation' in navigator && !navigator.userActivation.isActive) {
    return notify(t('Use the mouse, the keyboard or a tap to pick a file, or drop one on the page.'));
  }
  // Safari on an iPhone loses the choice unless the field is in the page.
  document.querySelector('.game-picker')?.remove();
  const input = Object.assign(append(document.body, 'input', 'game-picker'), { type: 'file', hidden: true });
  input.addEventListener('change', () => {
    const file = input.files?.item(0);
    if (file) void openFile(host, file);
  });
  input.click();
}

/** Opens a file that is dropped anywhere on the page. */
export function acceptDroppedFiles(host: Host): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    void openFile(host, file);
  });
}

/** Saves a file to the player's downloads. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
