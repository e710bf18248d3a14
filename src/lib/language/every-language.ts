// Gives the prerenderer, and a test that wants them, every message of every language at once.
import { LANGUAGE_TAGS } from '$lib/core/languages';
import { addMessages, PARTS } from './messages';

const FILES = import.meta.glob<string[]>('./generated/*.json', { import: 'default', eager: true });

const read = (name: string): string[] => FILES[`./generated/${name}.json`] ?? [];

for (const tag of LANGUAGE_TAGS)
  for (const part of PARTS) addMessages(tag, read(`keys.${part}`), read(`${tag}.${part}`));
