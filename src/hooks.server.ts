import type { Handle } from '@sveltejs/kit';

/** Runs only while pages are prerendered. It adds the main font to what they preload. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    preload: ({ type, path }) => type === 'js' || type === 'css' || path.includes('barlow-basic'),
  });
