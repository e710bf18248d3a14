// Runs only while pages are prerendered.
import '$lib/language/english';
import type { Handle } from '@sveltejs/kit';
import { MESSAGE_FILES } from '$lib/language/loading';

const PRELOAD = /<link [^>]*rel="(module)?preload"[^>]*>/g;

/** These wait for the pages' messages too. */
const LOADERS = import.meta.glob('./routes/*/+page.ts', { query: '?raw' });

function withMessagePreloads(html: string, route: string): string {
  const { first, pages } = MESSAGE_FILES;
  const files = `./routes${route}/+page.ts` in LOADERS ? [first, pages] : [first];
  const root = route === '/' ? '.' : '..';
  const links = files.map(
    (file) => `<link href="${root}${file}" rel="preload" as="fetch" crossorigin>`,
  );
  return html.replace('</head>', `${links.join('')}</head>`);
}

function preloadingLast(html: string): string {
  const links = html.match(PRELOAD)?.join('') ?? '';
  return html.replace(PRELOAD, '').replace('</body>', `${links}</body>`);
}

/**
 * Pages preload their script, their messages and the main font. Home works without any of them, so
 * it lets none hold back its first paint.
 */
export const handle: Handle = ({ event, resolve }) => {
  const route = event.route.id ?? '/';
  const isHome = route === '/';
  return resolve(event, {
    preload: ({ type, path }) => type === 'js' || (!isHome && path.includes('barlow-basic')),
    transformPageChunk({ html }) {
      const page = withMessagePreloads(html, route);
      return isHome ? preloadingLast(page) : page;
    },
  });
};
