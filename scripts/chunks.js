/**
 * How the app's script and styles are cut into files. Left alone, the bundler makes some eighty,
 * which gzip badly and cost a request each.
 *
 * A chunk takes the modules that its pattern matches and all that they import, less what an earlier
 * chunk took. So the order is the order in which a player needs them.
 */
const CHUNKS = {
  shell:
    /node_modules\/(svelte(?!.*\/select)|@sveltejs\/kit)\/|preload-helper|pages\/shell\/Shell|ui\/(Back|IconButton)\.|rpssl\/gestures/,
  hands: /screens\/(Hand|Ring)\./,
  common:
    /storage\/(matches|profiles|recall|resumable|watch)\.|ui\/(Avatar|scene|Radios|Scold)\.|lineup\/seating|persistence\.ts|core\/id\.|shell\/Page/,
  resume: /home\/ResumeCards/,
  forms: /lineup\/screens\/index|ui\/PersonaForm/,
  play: /pages\/play\/Play|lineup\/machine|core\/(game|player)\./,
  match: /screens\/Level|ui\/(MatchBar|Confirm\w+|CountUp|Who|HandOver)\./,
  hoops: /hoops\/screens\/index/,
  rpssl: /rpssl\/screens\/index/,
  court: /hoops\/(stats|odds|screens\/(CourtMap|TurnTable|BallLegend|stakes))\.|ui\/Parts/,
  shooting: /hoops\/screens\/playing/,
  throwing: /rpssl\/screens\/playing/,
  records: /screens\/(Ranking|Rounds|Detail|badges)\.|ui\/(Share|result-picture)/,
  results: /screens\/ending|tournament\/screens\/index/,
  pages: /pages\/(history\/History|players\/Players|settings\/Settings)/,
};

/** A plugin that applies them to the browser's build. */
export function chunks() {
  const groups = Object.entries(CHUNKS).map(([name, test]) => ({ name, test }));
  return {
    name: 'chunks',
    apply: 'build',
    enforce: 'pre',
    config: (_, { isSsrBuild }) =>
      isSsrBuild ? {} : { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } },
    // Prerendering runs nothing that loads late. If it saw those imports, it would link their styles.
    resolveDynamicImport(_specifier, importer) {
      return this.environment.name === 'ssr' && importer.includes('/src/lib/') ? false : null;
    },
  };
}
