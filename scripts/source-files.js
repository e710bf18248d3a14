// Follows the imports of the source, without building it.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';

const SOURCE = fileURLToPath(new URL('../src/', import.meta.url));

const PLAIN_IMPORT = /^\s*(?:import|export) (?!type )[^;']*?from '(\.[^']*|\$lib[^']*)'/gm;
const EAGER_GLOB = /import\.meta\.glob[^(]*\(\s*'([^']+)',\s*\{[^}]*eager: true/g;

const ICON = /from '(~icons\/[^']+)'/g;

export const filesLike = (pattern, cwd = SOURCE) => globSync(pattern, { cwd, absolute: true });

function importsOf(file) {
  const text = readFileSync(file, 'utf8');
  const named = [...text.matchAll(PLAIN_IMPORT)].flatMap(([, name]) => {
    const path = name.startsWith('.') ? join(dirname(file), name) : join(SOURCE, name.slice(1));
    const candidates = [`${path}.ts`, path, `${path}/index.ts`];
    return candidates.find((each) => existsSync(each) && statSync(each).isFile()) ?? [];
  });
  const found = [...text.matchAll(EAGER_GLOB)].map(([, glob]) => filesLike(glob, dirname(file)));
  return [...named, ...found.flat()].filter((each) => /\.(ts|svelte)$/.test(each));
}

/** These files, and all that they import at once. */
export function withTheirImports(entries) {
  const files = new Set(entries.map((file) => join(file)));
  for (const file of files) for (const imported of importsOf(file)) files.add(join(imported));
  return files;
}

/** The same, with their icons as the bundler names them. */
export function withTheirImportsAndIcons(entries) {
  const files = [...withTheirImports(entries)];
  const icons = files.flatMap((file) => [...readFileSync(file, 'utf8').matchAll(ICON)]);
  return new Set([...files, ...icons.map(([, name]) => join(`${name}.svelte`))]);
}
