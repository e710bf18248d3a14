import { afterNavigate } from '$app/navigation';

/** The address's query. It is undefined while a page is prerendered, since none is known then. */
export function watchQuery(): {
  readonly value: Readonly<Record<string, string | undefined>> | undefined;
} {
  let value = $state.raw<Record<string, string>>();
  afterNavigate(({ to }) => (value = Object.fromEntries(to?.url.searchParams ?? [])));
  return {
    get value() {
      return value;
    },
  };
}
