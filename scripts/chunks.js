import { readFileSync, writeFileSync } from 'node:fs';
import { normalize } from 'node:path';
import { filesLike, withTheirImports } from './source-files.js';

const ofCatalogue = withTheirImports(filesLike('lib/catalogue.ts'));
const ofGames = withTheirImports(filesLike(['routes/**/+page.svelte', '!routes/history']));
const ofShooting = withTheirImports(filesLike('routes/{hoops,night,daily}/+page.svelte'));
const ofThrowing = withTheirImports(filesLike('routes/{rpssl,settle}/+page.svelte'));
const isIn =
  (...sets) =>
  (id) =>
    sets.every((set) => set.has(normalize(id)));

/**
 * The script that pages share. Left alone, the bundler makes a file of every small shared module,
 * and those gzip badly and cost a request each. A group takes what it matches and all that this
 * imports, so the lower layers come first. Whatever is left is cut at each `import()`.
 */
const GROUPS = [
  // What every page needs.
  {
    name: 'shell',
    test: /node_modules\/(svelte|@sveltejs\/kit)\/|preload-helper|shell\/Shell/,
  },
  // What every page that reads storage needs.
  {
    name: 'common',
    test: /lib\/(core\/|language\/loading|storage\/[^/]*$|pages\/shell\/definitions|ui\/(controls|players|screen)\/)/,
  },
  // What every game needs.
  { name: 'play', test: /lib\/(runtime|pages\/play)\// },
  // The few rules that first screens need, each game's apart, and then those that read every kind
  // of match.
  { name: 'shooting', test: isIn(ofCatalogue, ofShooting) },
  { name: 'throwing', test: isIn(ofCatalogue, ofThrowing) },
  { name: 'basics', test: isIn(ofCatalogue, ofGames) },
  { name: 'catalogue', test: isIn(ofCatalogue) },
];

/** A plugin that applies them to the browser's build. */
export function chunks() {
  return {
    name: 'chunks',
    apply: 'build',
    enforce: 'pre',
    config: (_, { isSsrBuild }) =>
      isSsrBuild
        ? {}
        : { build: { rolldownOptions: { output: { codeSplitting: { groups: GROUPS } } } } },
    // Prerendering runs nothing that loads late. If it saw those imports, it would link their styles.
    resolveDynamicImport(_specifier, importer) {
      return this.environment.name === 'ssr' && importer.includes('/src/lib/') ? false : null;
    },
    // SvelteKit leaves a file out of a page's preloads if it meets it behind an `import()` first,
    // as it does a route's own game, through the catalogue. So it is shown only plain imports.
    writeBundle({ dir }) {
      if (this.environment.name === 'ssr') return;
      const file = `${dir}/.vite/manifest.json`;
      const plainOnly = (key, value) => (key === 'dynamicImports' ? undefined : value);
      writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, 'utf8')), plainOnly));
    },
  };
}
