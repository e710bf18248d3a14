// Weighs a build, gzipped, and fails when it is over a budget. A KB is 1,024 bytes.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { globSync } from 'tinyglobby';

const folder = process.env.SHOOT_BUILD_DIR ?? 'build';
const read = (file) => readFileSync(`${folder}/${file}`);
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
  ['Home’s HTML and CSS', 12, pageWith('.', 'css')],
  ['First screen of Go Hooping', 90, pageWith('hoops', 'css|js')],
  ['First screen of the throwing game', 90, pageWith('rpssl', 'css|js')],
  ['All script', 160, globSync('**/*.js', { cwd: folder })],
  ['Everything precached', 250, precached],
];

for (const [name, budget, files] of BUDGETS) {
  const size = weigh(files);
  const isBroken = size > budget || files.length === 0;
  console.log(
    `${name.padEnd(36)}${size.toFixed(1).padStart(6)} KB of ${budget}, in ${files.length} files${isBroken ? '  OVER BUDGET' : ''}`,
  );
  if (isBroken) process.exitCode = 1;
}
