import { isFourshipError } from '@fourship/core/sim';
import { defineDocument } from '@fourship/kit/sim';
import * as z from 'zod/mini';
import { overridesSchema, valuesSchema } from '../../shared/overrides.ts';
import { EMPTY_DRAFT, type Draft } from './draft.ts';

/** Where the draft is in `localStorage`, which tells a browser's other tabs of each change. */
export const DRAFT_KEY = 'fourship.liveops.draft';
const CANNOT_SAVE = 'This browser cannot save the draft, so a reload will lose it.';

const draftDocument = defineDocument<Draft>({
  kind: 'a draft',
  maxBytes: 1024 * 1024,
  versions: [{ schema: z.object({ base: overridesSchema, edits: valuesSchema, note: z.string() }) }],
});

/** The saved draft, or why it must be left alone, or neither if it is damaged. */
function readSaved(): { draft?: Draft; refusal?: string } {
  const text = localStorage.getItem(DRAFT_KEY);
  try {
    return { draft: text === null ? EMPTY_DRAFT : draftDocument.read(JSON.parse(text), 'The saved draft') };
  } catch (error) {
    if (!isFourshipError(error) || error.code !== 'newer-version') return {};
    return { refusal: `${error.message} It is left as it is, so edits made here are not saved.` };
  }
}

/** The saved draft, and what to tell the user if it could not be read. A damaged one is moved aside. */
export function loadDraft(): { draft: Draft; warning?: string } {
  try {
    const { draft, refusal } = readSaved();
    if (draft ?? refusal) return { draft: draft ?? EMPTY_DRAFT, warning: refusal };
    localStorage.setItem(`${DRAFT_KEY}.damaged`, localStorage.getItem(DRAFT_KEY) ?? '');
    localStorage.removeItem(DRAFT_KEY);
    return { draft: EMPTY_DRAFT, warning: 'The saved draft was damaged, and has been put aside.' };
  } catch {
    return { draft: EMPTY_DRAFT, warning: CANNOT_SAVE };
  }
}

/** Saves the draft, or returns why it could not. */
export function saveDraft(draft: Draft): string | undefined {
  try {
    const { refusal } = readSaved();
    if (!refusal) localStorage.setItem(DRAFT_KEY, JSON.stringify(draftDocument.write(draft)));
    return refusal;
  } catch {
    return CANNOT_SAVE;
  }
}
