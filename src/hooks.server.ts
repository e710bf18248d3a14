// Runs only while pages are prerendered.
import type { Handle } from '@sveltejs/kit';
import { fileOf } from '$lib/language/loading';
import type { CataloguePart } from '$lib/language/messages';
import { translationsOf } from '$lib/pages/prerender/translations';

const PRELOAD = /<link [^>]*rel="(module)?preload"[^>]*>/g;
const LANGUAGES = /<script id="languages"[^>]*>/;

/** These wait for the pages' messages too. */
const LOADERS = import.meta.glob('./routes/*/+page.ts', { query: '?raw' });

function preloadingLast(html: string): string {
  const links = html.match(PRELOAD)?.join('') ?? '';
  return html.replace(PRELOAD, '').replace('</body>', `${links}</body>`);
}

/**
 * Pages preload their script, their messages and the main font. Home works without any of them, so
 * it lets none hold back its first paint.
 */
export const handle: Handle = async ({ event, resolve }) => {
  const route = event.route.id ?? '/';
  const isHome = route === '/';
  const root = isHome ? '.' : '..';
  const parts: CataloguePart[] =
    `./routes${route}/+page.ts` in LOADERS ? ['first', 'pages'] : ['first'];
  const keys = parts.map(
    (part) => `<link href="${root}${fileOf('keys', part)}" rel="preload" as="fetch" crossorigin>`,
  );
  const translations = await translationsOf(
    async () => (await resolve(event)).text(),
    (tag) => parts.map((part) => `${root}${fileOf(tag, part)}`),
  );
  return resolve(event, {
    preload: ({ type, path }) => type === 'js' || (!isHome && path.includes('barlow-basic')),
    transformPageChunk({ html }) {
      const page = html
        .replace('</head>', `${keys.join('')}</head>`)
        .replace(LANGUAGES, (tag) => tag + translations);
      return isHome ? preloadingLast(page) : page;
    },
  });
};
