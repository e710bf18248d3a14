import type { Handle } from '@sveltejs/kit';

/**
 * Runs only while pages are prerendered. It adds the main font to what they preload, but for home:
 * Chromium holds back the first paint for a preloaded font.
 */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    preload: ({ type, path }) =>
      type === 'js' || type === 'css' || (event.route.id !== '/' && path.includes('barlow-basic')),
  });
