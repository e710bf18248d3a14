import { importRule } from './imports.js';

/** The app's layers. Each may import only those after it. */
const LAYERS = [
  'routes',
  'pages',
  'catalogue',
  'modes',
  'games',
  'table',
  'runtime',
  'ui',
  'records',
  'storage',
  'platform',
  'language',
  'core',
];

/** The folders of a game or mode, in the same way. Its own files, such as index.ts, come first. */
const PARTS = ['index', 'screens', 'arena', 'machines', 'strategies', 'link', 'rules', 'physics'];

/** Where a path stands: its layer, its game or mode, and the part of that. A package has none. */
function placeOf(path) {
  if (!path.startsWith('src/')) return { path };
  if (!path.startsWith('src/lib/')) return { path, layer: 'routes' };
  const [top, ...rest] = path.split('/').slice(2);
  const layer = top.replace(/\..*/, '');
  if (layer === 'table') {
    const isDrawn = rest.includes('screens') || path.endsWith('.svelte');
    return { path, layer, part: isDrawn ? 'screens' : 'machines' };
  }
  if (layer !== 'games' && layer !== 'modes') return { path, layer };
  return { path, layer, game: rest[0], part: rest.length > 2 ? rest[1] : 'index' };
}

const isAbove = (order, a, b) => order.includes(a) && order.indexOf(a) < order.indexOf(b);
const isIn = ({ layer, part }, ...names) => names.includes(layer) || names.includes(part);
const isPackage = ({ path }, ...names) => names.includes(path.split('/')[0]);
const isPlain = (place) => isIn(place, 'core', 'records', 'rules', 'strategies', 'link', 'physics');
const isLogic = (place) => isPlain(place) || isIn(place, 'machines');

/** Each message with the test of the imports that it forbids. The first that fits is reported. */
const BANS = {
  'Give this folder a place among the layers, in scripts/lint/layers.js.': (from) =>
    !LAYERS.includes(from.layer),
  'Only storage imports idb.': (from, to) => isPackage(to, 'idb') && !isIn(from, 'storage'),
  [`Imports point down: ${LAYERS.join(' > ')}.`]: (from, to) =>
    isAbove(LAYERS, to.layer, from.layer),
  'Neither game imports the other.': (from, to) =>
    isIn(from, 'games') && isIn(to, 'games') && from.game !== to.game,
  'A page knows games and modes only through the catalogue.': (from, to) =>
    isIn(from, 'pages') && isIn(to, 'games', 'modes'),
  [`Within a game, imports point down: ${PARTS.join(' > ')}.`]: (from, to) =>
    from.game !== undefined && from.game === to.game && isAbove(PARTS, to.part, from.part),
  'Rules, statecharts, records and storage return codes, not words.': (from, to) =>
    (isLogic(from) || isIn(from, 'storage')) && isIn(to, 'language'),
  'Rules and statecharts know nothing of screens, storage or the browser.': (from, to) =>
    isLogic(from) &&
    (isPackage(to, 'svelte', '$app', '~icons') ||
      isIn(to, 'index', 'screens', 'arena', 'ui', 'storage', 'platform')),
  'Rules know nothing of statecharts.': (from, to) =>
    isPlain(from) &&
    (isPackage(to, 'xstate') || isIn(to, 'runtime') || (to.game && isIn(to, 'machines'))),
  'A screen gets what is stored through its view.': (from, to) =>
    (isIn(from, 'screens', 'arena', 'ui') && isIn(to, 'storage')) ||
    (isIn(from, 'screens') && to.path.startsWith('src/lib/platform/preferences')),
};

export const layers = importRule((importer, target) => {
  const [from, to] = [importer, target].map(placeOf);
  return Object.keys(BANS).find((message) => BANS[message](from, to));
});
