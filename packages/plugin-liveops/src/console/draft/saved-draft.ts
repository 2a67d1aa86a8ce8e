import * as z from 'zod/mini';
import { overridesSchema, valuesSchema } from '../../shared/overrides.ts';
import { EMPTY_DRAFT, type Draft } from './draft.ts';

/** Where the draft is in `localStorage`. */
export const DRAFT_KEY = 'fourship.liveops.draft';
const VERSION = 1;
const CANNOT_SAVE = 'This browser cannot save the draft, so a reload will lose it.';

const savedSchema = z.object({
  version: z.literal(VERSION),
  base: overridesSchema,
  edits: valuesSchema,
  note: z.string(),
});

/** A function, because merely naming `localStorage` throws where it is blocked. */
type GetStorage = () => Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** The saved draft, and what to tell the user if it could not be read. A damaged one is moved aside. */
export function loadDraft(getStorage: GetStorage): { draft: Draft; warning?: string } {
  try {
    const storage = getStorage();
    const text = storage.getItem(DRAFT_KEY);
    const saved = z.safeParse(savedSchema, readJson(text)).data;
    if (saved) return { draft: { base: saved.base, edits: saved.edits, note: saved.note } };
    if (text === null || refuseNewer(text)) return { draft: EMPTY_DRAFT, warning: refuseNewer(text) };
    storage.setItem(`${DRAFT_KEY}.damaged`, text);
    storage.removeItem(DRAFT_KEY);
    return { draft: EMPTY_DRAFT, warning: 'The saved draft was damaged, and has been put aside.' };
  } catch {
    return { draft: EMPTY_DRAFT, warning: CANNOT_SAVE };
  }
}

/** Saves the draft, or returns why it could not. */
export function saveDraft(getStorage: GetStorage, draft: Draft): string | undefined {
  try {
    const refusal = refuseNewer(getStorage().getItem(DRAFT_KEY));
    if (!refusal) getStorage().setItem(DRAFT_KEY, JSON.stringify({ version: VERSION, ...draft }));
    return refusal;
  } catch {
    return CANNOT_SAVE;
  }
}

function refuseNewer(text: string | null): string | undefined {
  const version = Number((readJson(text) as { version?: unknown } | null)?.version);
  if (!(version > VERSION)) return undefined;
  return `This browser holds a draft of format ${version}, from a newer release. It is left as it is, so edits made here are not saved.`;
}

function readJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}
