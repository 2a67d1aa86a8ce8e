/** Runs in the page, in the pseudo-language, whose vowels are all accented: the text under `selector` with a plain one. */
export function findUntranslated({ selector, names }: { selector: string; names: readonly string[] }) {
  const NOT_MESSAGES = [
    new RegExp(`\\b(${names.join('|')})\\b`, 'g'),
    // A run's title, which was made before the language changed.
    /Mission at \d+:\d\d/g,
    // Addresses, room codes, flags, and a key's own letter.
    /https?:\S+|\b[A-Z0-9]{6}\b|-\u2060?-\u2060?[a-z]+|\b([A-Z]|WASD)\b/g,
    // What Intl writes: dates, lists and relative times.
    /\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|AM|PM|and|or|in \d+ (minute|hour|day)s?)\b/g,
  ];
  /** These are given their words as they open, before the language was changed. */
  const SAID_ALREADY = '[data-testid=confirm], [role=alert], [role=status]';
  const SPOKEN = ['aria-label', 'aria-description', 'title', 'placeholder'];
  const texts = [...document.querySelectorAll(selector)]
    .flatMap((root) => [...root.querySelectorAll('*')])
    .filter((element) => !element.closest(`[translate=no], ${SAID_ALREADY}`))
    .filter((element) => (element.closest('select') ?? element).checkVisibility())
    .flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...SPOKEN.flatMap((name) => element.getAttribute(name) ?? []),
    ]);
  return texts
    .filter((text) => /[aeiou]/i.test(NOT_MESSAGES.reduce((rest, known) => rest.replace(known, ''), text)))
    .map((text) => `"${text.trim().slice(0, 60)}" missed the catalogue`);
}
