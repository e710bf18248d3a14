// npm run bench:opponent [-- games.json | habit.mjs]
import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { range } from '$lib/core/lists';
import { fraction, oneOf, seededRandom } from '$lib/core/random';
import { GESTURES } from '$lib/games/rpssl/rules/gestures';
import { computerOpponent } from '$lib/games/rpssl/strategies/opponent';
import { BOTS, HABITS, playHabit, replayGames, winShare } from './habits';
import { median, percent, printTable } from './report';

const bots = Object.entries(BOTS);
const shares = (games, lengths = [30, 100]) =>
  lengths.map((throws) => percent(winShare(games, throws)));

function printHabits() {
  const rows = HABITS.map(({ name, habit, least, most, seeds }) => [
    name,
    most ? `${least[0]} to ${most}%` : least.map((share) => `${share}%`).join(' / '),
    ...bots.map(([, bot]) => shares(playHabit(bot, habit, seeds)).join(' / ')),
  ]);
  printTable('Win share against simulated habits, in the first 30 / first 100 throws', [
    ['Opponent', 'Target', ...Object.keys(BOTS)],
    ...rows,
  ]);
}

function printSpeed() {
  const random = seededRandom(1);
  const past = range(10_000).map(() => ({
    own: oneOf(random, GESTURES),
    other: oneOf(random, GESTURES),
  }));
  const start = performance.now();
  const opponent = computerOpponent('mindReader', random, past);
  const opening = performance.now() - start;
  const decisions = range(500).map((count) => {
    const view = { exchanges: past.slice(0, count + 1) };
    const before = performance.now();
    opponent(view);
    return performance.now() - before;
  });
  console.log(
    `\nA decision takes ${median(decisions).toFixed(3)} ms (median). Recalling a player with 10,000 throws takes ${opening.toFixed(0)} ms.`,
  );
}

function printReplay(path) {
  const games = JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, ''));
  const isGame = (game) =>
    [game?.human, game?.opponent].every(
      (throws) =>
        typeof throws === 'string' &&
        /^[1-5]+$/.test(throws) &&
        throws.length === game.human.length,
    );
  if (!Array.isArray(games) || games.length === 0 || !games.every(isGame)) {
    throw new Error(
      'it must be a list of games, each with "human" and "opponent": strings of the digits 1 to 5, of one length',
    );
  }
  const size = games.some(({ human, opponent }) => /[45]/.test(human + opponent)) ? 5 : 3;
  const rows = bots.map(([name, bot]) => [
    name,
    ...shares(replayGames(bot, games, size), [30, 100, Infinity]),
  ]);
  printTable(`Win share in ${games.length} replayed games of ${size} gestures`, [
    ['Bot', 'First 30', 'First 100', 'All'],
    ...rows,
  ]);
  console.log('\nA replay flatters every bot, because the people cannot react to it.');
}

async function printOwnHabit(path) {
  const { default: makeHabit } = await import(pathToFileURL(path).href);
  if (typeof makeHabit !== 'function') throw new Error('its default export must be a function');
  const fromOne = (throws) => throws.map((gesture) => gesture + 1);
  const habit = (random) => {
    const next = makeHabit(() => fraction(random));
    return (own, other) => {
      const thrown = next(fromOne(own), fromOne(other));
      if (![1, 2, 3, 4, 5].includes(thrown))
        throw new Error(`the habit threw ${thrown}, not a number from 1 to 5`);
      return thrown - 1;
    };
  };
  const rows = bots.map(([name, bot]) => [name, ...shares(playHabit(bot, habit))]);
  printTable('Win share over 500 seeds', [['Bot', 'First 30', 'First 100'], ...rows]);
  console.log(`\nfirst 30: ${rows[0][1]}, first 100: ${rows[0][2]}`);
}

const [file] = process.argv.slice(2);
if (file) {
  try {
    const print = { '.json': printReplay, '.mjs': printOwnHabit }[extname(file).toLowerCase()];
    if (!print) throw new Error('give a .json file of games, or an .mjs file with a habit');
    await print(resolve(process.env.INIT_CWD ?? '.', file));
  } catch (error) {
    console.error(`Cannot use ${file}: ${error.message}`);
    process.exitCode = 1;
  }
} else {
  printSpeed();
  printHabits();
}
