import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

const hashOf = (text) => `sha256-${createHash('sha256').update(text).digest('base64')}`;

const shell = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');
const firstPaintScript = shell.match(/<script>([^]*?)<\/script>/)[1];

// SvelteKit hides its route announcer with this inline style.
const announcerStyle =
  'position: absolute; left: 0; top: 0; clip: rect(0 0 0 0); clip-path: inset(50%); overflow: hidden; white-space: nowrap; width: 1px; height: 1px';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    cssHash: ({ hash, filename }) => `s${hash(filename).slice(0, 4)}`,
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter({ pages: process.env.SHOOT_BUILD_DIR ?? 'build' }),
    paths: { relative: true },
    // A page paints from its first response only if its styles are inside it.
    inlineStyleThreshold: Infinity,
    serviceWorker: { register: false },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', hashOf(firstPaintScript)],
        'style-src': ['self'],
        'style-src-attr': ['unsafe-hashes', hashOf(announcerStyle)],
        'img-src': ['self', 'data:', 'blob:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['none'],
      },
    },
  },
};
