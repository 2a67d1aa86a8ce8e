/** Saves text to the user's downloads. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari starts the download after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
