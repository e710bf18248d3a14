// npm test [-- --engines | --full]
import { readFileSync } from 'node:fs';
import { ensurePackages, ROOT, run, runTogether } from './dependencies.js';

const isFull = process.argv.includes('--full');
const withEngines = isFull || process.argv.includes('--engines');
const projects = ['chromium', ...(withEngines ? ['engines'] : []), ...(isFull ? ['package'] : [])];
const reports = `${ROOT}node_modules/.cache/`;
const env = { FULL: isFull ? '1' : '', PLAYWRIGHT_JSON_OUTPUT_FILE: `${reports}browser.json` };

ensurePackages();
await runTogether(
  [
    `node scripts/install.js ${withEngines ? '--engines' : ''}`,
    'npm run --silent lint',
    // These three share .svelte-kit/, so they take turns.
    `npm run --silent check && npm run --silent build && vitest run --reporter=dot --reporter=json --outputFile.json="${reports}unit.json"`,
  ],
  { env },
);
run(
  `playwright test --reporter=list,json ${projects.map((name) => `--project=${name}`).join(' ')}`,
  { env },
);

const [unit, { stats }] = ['unit', 'browser'].map((name) =>
  JSON.parse(readFileSync(`${reports}${name}.json`, 'utf8')),
);
console.log(
  `\n${unit.numPassedTests + stats.expected} passed, ${unit.numFailedTests + stats.unexpected} failed`,
);
