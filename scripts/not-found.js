// Makes 404.html, which a host may show at any depth, and so must hold all that it needs.
import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../src/lib/core/languages.ts';
import { readCatalogues } from './messages.js';

const source = (name) => readFileSync(new URL(`../src/${name}`, import.meta.url), 'utf8');

/** The page's title, heading, sentence and link. */
function textsOf(catalogue) {
  const heading = catalogue['shell.notFoundTitle'];
  const title = catalogue['common.pageTitle'].replace('{title}', heading);
  return [title, heading, catalogue['shell.notFound'], catalogue['common.home']];
}

/** A plugin that gives the page its words in every language, and app.html's script to choose by. */
export function notFound() {
  return {
    name: 'not-found',
    apply: 'build',
    generateBundle() {
      if (this.environment.name === 'ssr') return;
      const catalogues = readCatalogues();
      const languages = Object.entries(catalogues).map(([tag, catalogue]) => [
        tag,
        [LANGUAGES[tag].dir, [], textsOf(catalogue)],
      ]);
      const [, opening, script] =
        /(<script id="languages"[^>]*>)([^]*?<script>[^]*?<\/script>)/.exec(source('app.html'));
      const page = source('404.html')
        .replace(/%(\d)%/g, (_, index) => textsOf(catalogues.en)[index])
        .replace(
          '</main>',
          (end) => end + opening + JSON.stringify(Object.fromEntries(languages)) + script,
        );
      this.emitFile({ type: 'asset', fileName: '404.html', source: page });
    },
  };
}
