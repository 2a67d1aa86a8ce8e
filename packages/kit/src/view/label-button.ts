/** Japanese and Chinese characters are about twice as wide as a letter. */
const WIDE = /[\u3000-\u9fff]/g;

/** Labels a button that cannot grow. Its `--letters` is the length of its longest word, for a stylesheet to size it by. */
export function labelButton(button: HTMLElement, label: string): void {
  const lengths = label.split(' ').map((word) => word.replace(WIDE, '..').length);
  button.textContent = label;
  button.style.setProperty('--letters', `${Math.max(1, ...lengths)}`);
}
