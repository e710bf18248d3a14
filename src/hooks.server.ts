// Runs only while pages are prerendered.
import type { Handle } from '@sveltejs/kit';
import { CURTAIN, TRANSLATE } from '$env/static/private';
import { fileOf } from '$lib/language/loading';
import { PARTS, partsUpTo } from '$lib/language/messages';
import { behindCurtain, drawnWhole, headingOf, preloadingLast } from '$lib/pages/prerender/page';
import { translationsOf } from '$lib/pages/prerender/translations';

/** A route that waits for more than the first part of the messages says so in one of these. */
const LOADERS = import.meta.glob<string>('./routes/**/+page.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Home is drawn whole, and its links work at once. Any other page shows a curtain until it works. */
export const handle: Handle = async ({ event, resolve }) => {
  const route = event.route.id ?? '/';
  const isHome = route === '/';
  const loader = LOADERS[`./routes${isHome ? '' : route}/+page.ts`];
  const parts = partsUpTo(PARTS.find((part) => loader?.includes(`'${part}'`)) ?? 'first');
  const filesOf = (name: Parameters<typeof fileOf>[0]): string[] =>
    parts.map((part) => `${isHome ? '.' : '..'}${fileOf(name, part)}`);

  const translations = await translationsOf(async () => {
    const html = await (await resolve(event)).text();
    return isHome ? html : `<h1>${headingOf(html)}</h1>`;
  }, filesOf);
  const script = `<script id="languages" type="application/json">${translations}</script><script>${TRANSLATE}</script>`;
  const keys = filesOf('keys').map(
    (file) => `<link href="${file}" rel="preload" as="fetch" crossorigin>`,
  );

  return resolve(event, {
    preload: ({ type, path }) => type === 'js' || (!isHome && path.includes('barlow-basic')),
    transformPageChunk({ html }) {
      const page = isHome ? drawnWhole(html, script) : behindCurtain(html, CURTAIN, script);
      return preloadingLast(page, keys.join(''));
    },
  });
};
