import { byName } from '$lib/core/names';
import { language } from '$lib/language/messages';

/** In the order of the language that is shown. */
export function alphabetical<T extends { readonly name: string }>(named: readonly T[]): T[] {
  return named.toSorted(byName(language()));
}
