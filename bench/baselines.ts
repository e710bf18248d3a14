// The pages that the app is timed against.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { run } from '../scripts/dependencies.js';

const FOLDER = 'node_modules/.cache/baselines';

const FILES = {
  'one-line/404.html': '',
  'bare/static/404.html': '',
  'one-line/index.html': '<!doctype html><title>One line</title><h1>One line</h1>',
  'bare/package.json': '{ "type": "module" }',
  'bare/vite.config.js': `import { sveltekit } from '@sveltejs/kit/vite';
    export default { plugins: [sveltekit()] };`,
  'bare/svelte.config.js': `import adapter from '@sveltejs/adapter-static';
    export default { kit: { adapter: adapter() } };`,
  'bare/src/app.html':
    '<!doctype html><meta name="viewport" content="width=device-width">%sveltekit.head%<div>%sveltekit.body%</div>',
  'bare/src/routes/+page.js': 'export const prerender = true;',
  'bare/src/routes/+page.svelte': `<script>let taps = $state(0);</script>
    <button data-taps={taps} onclick={() => taps++}>Tap</button>`,
  'bare/src/service-worker.js': `import { build } from '$service-worker';
    oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.addAll(['/', ...build])));
    onactivate = () => clients.claim();
    onfetch = (event) => event.respondWith(caches.match(event.request).then((hit) => hit ?? fetch(event.request)));`,
};

function writeFiles() {
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(`${FOLDER}/${name}`), { recursive: true });
    writeFileSync(`${FOLDER}/${name}`, text);
  }
}

/** Gives the folder of a page of one line. */
export function oneLinePage() {
  writeFiles();
  return `${FOLDER}/one-line`;
}

/** Builds a SvelteKit app of one button that installs itself, and gives its folder. */
export function bareApp() {
  writeFiles();
  run('vite build --logLevel silent', {
    cwd: `${FOLDER}/bare`,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return `${FOLDER}/bare/build`;
}
