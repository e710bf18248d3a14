import { untrack } from 'svelte';
import type { Language } from '$lib/core/languages';
import { addMessages, language, partsUpTo, showLanguage, type CataloguePart } from './messages';
import type { Packed } from './packed';

const FILES = import.meta.glob<string>('./*.json', {
  base: './generated',
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** The address of one part of a catalogue, or of the keys that every language's part shares. */
export function fileOf(name: Language | 'keys', part: CataloguePart): string {
  const file = FILES[`./${name}.${part}.json`];
  if (!file) throw new Error(`The language "${name}" has no catalogue.`);
  return file;
}

const loads = new Map<string, Promise<void>>();
let wanted: Language | undefined;

async function fetchPart(tag: Language, part: CataloguePart): Promise<void> {
  const read = async <T>(file: string): Promise<T[]> => (await fetch(file)).json();
  const files = [read<string>(fileOf('keys', part)), read<Packed>(fileOf(tag, part))] as const;
  addMessages(tag, ...(await Promise.all(files)));
}

/** A fetch that fails is tried again by the next call. */
async function loadPart(tag: Language, part: CataloguePart): Promise<void> {
  // Prerendering and the unit tests import their messages.
  if (import.meta.env.SSR) return;
  const name = `${tag}.${part}`;
  const load = loads.get(name) ?? fetchPart(tag, part);
  loads.set(name, load);
  await load.catch((error: unknown) => {
    loads.delete(name);
    throw error;
  });
}

/** Fetches a part, and those before it. */
export async function loadMessages(last: CataloguePart, tag = untrack(language)): Promise<void> {
  await Promise.all(partsUpTo(last).map((part) => loadPart(tag, part)));
}

/** Wraps an `import()`, since what comes late may use any message. */
export async function withMessages<Module>(importing: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([importing, loadMessages('rest')]);
  return module;
}

/** Shows another language once all of it is here. Of two switches, the later wins. */
export async function switchLanguage(tag: Language): Promise<void> {
  wanted = tag;
  if (tag === untrack(language)) return;
  await loadMessages('rest', tag);
  if (tag === wanted) showLanguage(tag);
}
