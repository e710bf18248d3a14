import type { Handle } from '@sveltejs/kit';

const SCRIPT_PRELOAD = /<link [^>]*rel="modulepreload">/g;

function preloadingLast({ html }: { html: string }): string {
  const links = html.match(SCRIPT_PRELOAD)?.join('') ?? '';
  return html.replace(SCRIPT_PRELOAD, '').replace('</body>', `${links}</body>`);
}

/**
 * Runs only while pages are prerendered. They preload their script and the main font. Home works
 * without either, so it lets neither hold back its first paint.
 */
export const handle: Handle = ({ event, resolve }) =>
  resolve(
    event,
    event.route.id === '/'
      ? { transformPageChunk: preloadingLast }
      : { preload: ({ type, path }) => type === 'js' || path.includes('barlow-basic') },
  );
