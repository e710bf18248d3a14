// Says which file of the build each module goes in. Left alone, the bundler makes a file of every
// small shared module, and those gzip badly and cost a request each.
import { readFileSync, writeFileSync } from 'node:fs';
import { normalize } from 'node:path';
import { filesLike, withTheirImportsAndIcons } from './source-files.js';

/** Each route's first screen, and the catalogue, which every page fetches soon after its own. */
const ENTRIES = filesLike(['routes/**/+page.svelte', 'lib/catalogue.ts']).sort();
const IMPORTS = ENTRIES.map((entry) => withTheirImportsAndIcons([entry]));

/** Entries that share much. What two of them import goes to them all, so that files stay few. */
const FAMILIES = {
  shooting: /routes\/(hoops|night)/,
  visiting: /routes\/(daily|challenge)/,
  throwing: /routes\/(rpssl|settle)/,
  people: /routes\/(players|settings)/,
  matches: /routes\/history|catalogue/,
};

const nameOf = (entry) => /(\w+)(\/\+page\.svelte|\.ts)$/.exec(entry)[1];
const familyOf = (entry) =>
  Object.keys(FAMILIES).find((family) => FAMILIES[family].test(entry)) ?? nameOf(entry);

const FIRST = withTheirImportsAndIcons(ENTRIES);

/** What each game needs while a match is under way. A resumed match waits for this and no more. */
const PLAYING = Object.fromEntries(
  filesLike('lib/games/*/screens/playing.ts').map((screens) => {
    const game = /games\/(\w+)/.exec(screens)[1];
    const machines = filesLike(`lib/games/${game}/machines/{match,practice}-machine.ts`);
    return [game, withTheirImportsAndIcons([screens, ...machines])];
  }),
);

const gamesPlayedWith = (file) => Object.keys(PLAYING).filter((game) => PLAYING[game].has(file));

/**
 * The one entry that imports a file, or else the families of all that do. What a match borrows
 * from another page is kept apart, so that it does not fetch the whole of that page.
 */
function usersOf(file) {
  const entries = ENTRIES.filter((_, index) => IMPORTS[index].has(file));
  const families = [...new Set(entries.map(familyOf))].sort();
  if (families.length > 3) return { name: 'common', reach: Infinity };
  const pages = entries.map(nameOf);
  const [name, reach] = pages.length === 1 ? [pages[0], 0] : [families.join('-'), families.length];
  const isLent =
    reach <= 1 &&
    !pages.includes('catalogue') &&
    gamesPlayedWith(file).some((game) => !pages.includes(game));
  return isLent ? { name: `${families[0]}-lent`, reach: 1.5 } : { name, reach };
}

/** Files go together if they have the same users. */
function firstScreenGroups() {
  const groups = new Map();
  for (const file of FIRST) {
    if (file.endsWith('+page.svelte')) continue;
    const { name, reach } = usersOf(file);
    groups.set(name, { reach, files: [...(groups.get(name)?.files ?? []), file] });
  }
  return [...groups]
    .sort(([, a], [, b]) => b.reach - a.reach)
    .map(([name, { files }]) => ({ name, test: (id) => files.includes(normalize(id)) }));
}

function playingGroups() {
  const games = Object.keys(PLAYING);
  return [games, ...games.map((game) => [game])].map((users) => ({
    name: `playing-${users.join('-')}`,
    test: (id) => users.every((game) => PLAYING[game].has(normalize(id))),
  }));
}

/** Whatever else comes after a first screen goes by its folder. */
function lateGroups() {
  const games = filesLike('lib/{games,modes}/*/index.ts').sort();
  return [
    { name: 'late-shared', test: /\/src\/lib\/(records|ui|table)\// },
    ...games.map((file) => {
      const [kind, game] = file.split('/').slice(-3, -1);
      return { name: `late-${game}`, test: new RegExp(`/src/lib/${kind}/${game}/`) };
    }),
  ];
}

/** A group takes what it matches and all that this imports, so the widely shared come first. */
const GROUPS = [
  {
    name: 'shell',
    test: /node_modules\/(svelte|@sveltejs\/kit)\/|preload-helper|shell\/Shell/,
    tags: ['$initial'],
  },
  ...firstScreenGroups(),
  ...playingGroups(),
  ...lateGroups(),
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
