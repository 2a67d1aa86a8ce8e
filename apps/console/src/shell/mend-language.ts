/**
 * Some browsers on Linux give a language such as `en-US@posix` or `C`, which `Intl` refuses. Libraries that tabs load
 * pass it on unchecked: uPlot 1.6.32 throws as it is imported.
 */
export function mendLanguage(): void {
  try {
    Intl.getCanonicalLocales(navigator.language);
  } catch {
    Object.defineProperty(navigator, 'language', { value: 'en' });
  }
}
