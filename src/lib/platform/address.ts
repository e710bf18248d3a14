import { resolve } from '$app/paths';

/** The address of a route, under whatever path the app is served from. */
export function addressOf(route = '', query?: Record<string, string>): string {
  const search = query ? `?${new URLSearchParams(query)}` : '';
  return `${resolve('/')}${route && `${route}/`}${search}`;
}
