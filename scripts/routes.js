import { globSync } from 'tinyglobby';

/** Every prerendered page, as an address relative to the app's root: `./`, `./hoops/`. */
export function pageAddresses() {
  return globSync('**/+page.svelte', { cwd: 'src/routes' })
    .map((file) => `./${file.replace('+page.svelte', '')}`)
    .sort();
}
