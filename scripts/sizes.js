// Weighs a build, gzipped, and fails when it is over a budget. A KB is 1,024 bytes.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { pageAddresses } from './routes.js';

const read = (file) => readFileSync(`build/${file}`);
const weigh = (files) =>
  [...new Set(files)].reduce(
    (total, file) => total + gzipSync(read(file), { level: 9 }).length,
    0,
  ) / 1024;

/** A script and all that it imports, or any other file alone. */
function withImports(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  if (!file.endsWith('.js')) return found;
  for (const [, address] of String(read(file)).matchAll(/\b(?:from|import)"(\.[^"]+)"/g))
    withImports(posix.join(file, '..', address), found);
  return found;
}

/** A page, and the files of these kinds that it loads. Each must be preloaded, to come in one wave. */
function pageWith(route, kinds) {
  const page = posix.join(route, 'index.html');
  const links = String(read(page))
    // A stylesheet that is inlined keeps a disabled link, which is never fetched.
    .replace(/<link[^>]* disabled[^>]*>/g, '')
    .matchAll(new RegExp(`href="([^"]+\\.(?:${kinds}))"`, 'g'));
  const files = [...links].map(([, address]) => posix.join(route, address));
  const late = files
    .flatMap((file) => [...withImports(file)])
    .find((file) => !files.includes(file));
  if (late) throw new Error(`${page} needs ${late}, and does not preload it.`);
  return [page, ...files];
}

/** The messages that a page asks for, in the language where they weigh most. */
function heaviestMessages(route) {
  const [, languages] = /id="languages"[^>]*>([^<]*)/.exec(read(posix.join(route, 'index.html')));
  return Object.values(JSON.parse(languages))
    .map(([, files]) => files.map((address) => posix.join(route, address)))
    .sort((a, b) => weigh(b) - weigh(a))[0];
}

const precached = [...String(read('sw.js')).matchAll(/url:"([^"]+)"/g)].map(([, address]) =>
  address.replace(/\/$/, '/index.html'),
);

const BUDGETS = [
  ['Home’s HTML and CSS', 14, pageWith('.', 'css')],
  ...pageAddresses().map((route) => [
    `First screen of ${route.slice(1)}`,
    110,
    [...pageWith(route, 'css|js|json'), ...heaviestMessages(route)],
  ]),
  ['Everything precached', 600, precached],
];

for (const [name, budget, files] of BUDGETS) {
  const size = weigh(files);
  const isBroken = size > budget || files.length === 0;
  console.log(
    `${name.padEnd(36)}${size.toFixed(1).padStart(6)} KB of ${budget}, in ${files.length} files${isBroken ? '  OVER BUDGET' : ''}`,
  );
  if (isBroken) process.exitCode = 1;
}
