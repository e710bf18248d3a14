// Finds the messages that a first screen can need, so that the others can be fetched later.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesLike, withTheirImports } from './source-files.js';

/** A whole key in quotes, or the fixed start of one that is put together. */
const KEY = /['"`]([a-z]\w*\.[\w.-]*)(['"`]|\$?\{)/g;

/** Which of these keys are named by the files, or by anything that they import at once. */
function keysNamedBy(entries, keys) {
  const named = new Set();
  for (const file of withTheirImports(entries)) {
    const text = readFileSync(file, 'utf8');

    for (const [, start, end] of text.matchAll(KEY)) {
      if (end.endsWith('{')) keys.filter((key) => key.startsWith(start)).forEach(named.add, named);
      else named.add(start);
    }
  }
  return keys.filter((key) => named.has(key));
}

/** The last part that a route's file waits for, which its +page.ts names. */
function lastPartFor(file) {
  const loader = join(dirname(file), '+page.ts');
  return file.endsWith('+page.svelte') && existsSync(loader)
    ? /loadMessages\('(\w+)'/.exec(readFileSync(loader, 'utf8'))[1]
    : 'first';
}

/** The part that each key is sent in: the earliest that any route which names it waits for. */
export function partsByKey(keys) {
  const routes = filesLike('routes/**/*.svelte');
  const namedFor = (part) =>
    keysNamedBy(
      routes.filter((file) => lastPartFor(file) === part),
      keys,
    ).map((key) => [key, part]);
  return Object.fromEntries([
    ...keys.map((key) => [key, 'rest']),
    ...['pages', 'menus', 'first'].flatMap(namedFor),
  ]);
}

export function unusedKeys(keys) {
  const used = new Set(
    keysNamedBy(filesLike(['**/*.{ts,svelte}', '!**/*.test.ts', '!**/generated']), keys),
  );
  return keys.filter((key) => !used.has(key));
}
