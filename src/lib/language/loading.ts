import first from './generated/en.first.json?url&no-inline';
import pages from './generated/en.pages.json?url&no-inline';
import rest from './generated/en.rest.json?url&no-inline';
import { addMessages, hasMessages, type CataloguePart } from './messages';

export const MESSAGE_FILES: Record<CataloguePart, string> = { first, pages, rest };

const fetching = new Map<CataloguePart, Promise<void>>();

async function fetchPart(part: CataloguePart): Promise<void> {
  const response = await fetch(MESSAGE_FILES[part]);
  addMessages(part, await response.json());
}

/** A fetch that fails is tried again by the next call. */
export async function loadMessages(part: CataloguePart): Promise<void> {
  if (hasMessages(part)) return;
  const fetched = fetching.get(part) ?? fetchPart(part).finally(() => fetching.delete(part));
  fetching.set(part, fetched);
  await fetched;
}

/** Wraps an `import()`, since what comes late may use any message. */
export async function withMessages<Module>(importing: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([importing, loadMessages('pages'), loadMessages('rest')]);
  return module;
}
