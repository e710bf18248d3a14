// Finds the messages that a first screen can need, so that the others can be fetched later.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

const SOURCE = fileURLToPath(new URL('../src/', import.meta.url));

const PLAIN_IMPORT = /^\s*(?:import|export) (?!type )[^;']*?from '(\.[^']*|\$lib[^']*)'/gm;
const EAGER_GLOB = /import\.meta\.glob[^(]*\(\s*'([^']+)',\s*\{[^}]*eager: true/g;
/** A whole key in quotes, or the fixed start of one that is put together. */
const KEY = /['"`]([a-z]\w*\.[\w.-]*)(['"`]|\$?\{)/g;

const filesLike = (pattern, cwd = SOURCE) => globSync(pattern, { cwd, absolute: true });

function importsOf(file, text) {
  const named = [...text.matchAll(PLAIN_IMPORT)].flatMap(([, name]) => {
    const path = name.startsWith('.') ? join(dirname(file), name) : join(SOURCE, name.slice(1));
    const candidates = [`${path}.ts`, path, `${path}/index.ts`];
    return candidates.find((each) => existsSync(each) && statSync(each).isFile()) ?? [];
  });
  const found = [...text.matchAll(EAGER_GLOB)].map(([, glob]) => filesLike(glob, dirname(file)));
  return [...named, ...found.flat()].filter((each) => /\.(ts|svelte)$/.test(each));
}

/** Which of these keys are named by the files, or by anything that they import at once. */
function keysNamedBy(entries, keys) {
  const files = new Set(entries);
  const named = new Set();
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    for (const imported of importsOf(file, text)) files.add(imported);
    for (const [, start, end] of text.matchAll(KEY)) {
      if (end.endsWith('{')) keys.filter((key) => key.startsWith(start)).forEach(named.add, named);
      else named.add(start);
    }
  }
  return keys.filter((key) => named.has(key));
}

/** The part that each key is sent in. Only a route with a +page.ts waits for `pages`. */
export function partsByKey(keys) {
  const routes = filesLike('routes/**/*.svelte');
  const plain = routes.filter((file) => !existsSync(join(dirname(file), '+page.ts')));
  return Object.fromEntries([
    ...keys.map((key) => [key, 'rest']),
    ...keysNamedBy(routes, keys).map((key) => [key, 'pages']),
    ...keysNamedBy(plain, keys).map((key) => [key, 'first']),
  ]);
}

export function unusedKeys(keys) {
  const used = new Set(
    keysNamedBy(filesLike(['**/*.{ts,svelte}', '!**/*.test.ts', '!**/generated']), keys),
  );
  return keys.filter((key) => !used.has(key));
}
