// What is being set up. It is in sessionStorage, which outlasts a reload and belongs to one tab.
import * as v from 'valibot';
import { attempt } from './attempt';
import { erasureMark } from './shelf';

const KEY = 'shoot.drafts';

const note = v.object({
  erasure: v.optional(v.string()),
  drafts: v.record(v.string(), v.unknown()),
});

/** One tab cannot clear another's drafts, so those from before the latest erasure are ignored. */
function stored(): Record<string, unknown> {
  const found = attempt(() => v.parse(note, JSON.parse(sessionStorage.getItem(KEY) ?? '')));
  return found && found.erasure === erasureMark() ? found.drafts : {};
}

export function draft(key: string): unknown {
  return stored()[key];
}

export function keepDraft(key: string, value: unknown): void {
  const drafts = { ...stored(), [key]: value };
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ erasure: erasureMark(), drafts })));
}

export function forgetDrafts(): void {
  attempt(() => sessionStorage.removeItem(KEY));
}
