import { onTestFinished, vi } from 'vitest';

/** Gives this test a `localStorage`, and returns what it holds. */
export function withLocalStorage(items = new Map<string, string>()) {
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  return items;
}
