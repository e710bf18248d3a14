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

/** A page, and the files of these kinds that it loads or preloads. */
function pageWith(route, kinds) {
  const page = posix.join(route, 'index.html');
  const links = String(read(page))
    // A stylesheet that is inlined keeps a disabled link, which is never fetched.
    .replace(/<link[^>]* disabled[^>]*>/g, '')
    .matchAll(new RegExp(`href="([^"]+\\.(?:${kinds}))"`, 'g'));
  return [page, ...[...links].map(([, address]) => posix.join(route, address))];
}

const precached = [...String(read('sw.js')).matchAll(/url:"([^"]+)"/g)].map(([, address]) =>
  address.replace(/\/$/, '/index.html'),
);

const BUDGETS = [
  ['Home’s HTML and CSS', 14, pageWith('.', 'css')],
  ...pageAddresses().map((route) => [
    `First screen of ${route.slice(1)}`,
    110,
    pageWith(route, 'css|js'),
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
