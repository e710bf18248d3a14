import { resolve } from '$app/paths';

/** The address of a route, under whatever path the app is served from. */
export function addressOf(route = '', query?: Record<string, string>): string {
  const search = query ? `?${new URLSearchParams(query)}` : '';
  return `${resolve('/')}${route && `${route}/`}${search}`;
}

/** The full address of the app's home, to give to someone else. */
export function appAddress(): string {
  return new URL(addressOf(), location.href).href;
}
