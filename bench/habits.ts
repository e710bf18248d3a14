// Simulated people, and the simple bots that the Mind reader is compared with. Throws count from 0.
import { range, sum } from '$lib/core/lists';
import { below, oneOf, seededRandom, shuffled } from '$lib/core/random';
import { payoff } from '$lib/games/rpssl/rules/gestures';
import { bestResponses, MindReader } from '$lib/games/rpssl/strategies/mind-reader';

const SIZE = 5;
const ALL = range(SIZE);

/** Counts what follows each `situation`, and plays the best response to the counts. */
const countingBot = (situation) => (size) => {
  const counts = new Map();
  let last;
  const row = () => counts.get(situation(last)) ?? Array(size).fill(0);
  return {
    get policy() {
      const best = bestResponses(row());
      return range(size).map((gesture) => Number(best.includes(gesture)) / best.length);
    },
    choose: (random) => oneOf(random, bestResponses(row())),
    observe(_mine, theirs) {
      counts.set(situation(last), row().with(theirs, row()[theirs] + 1));
      last = theirs;
    },
  };
};

export const BOTS = {
  'Mind reader': (size) => new MindReader(size),
  'Frequency counter': countingBot(() => 0),
  'First-order Markov': countingBot((last) => last),
};

// A habit takes a random source, and gives (own, other, bot) => throw.
const anyBut = (random, gesture) =>
  oneOf(
    random,
    ALL.filter((other) => other !== gesture),
  );
const afterFirst = (rule) => (random) => (own, other) =>
  own.length === 0 ? below(random, SIZE) : rule(random, own.at(-1), other.at(-1));
const looping = (pattern) => (own) => pattern[own.length % pattern.length];

const favourite = (random) => looping([below(random, SIZE)]);
const cycle = (random) => looping(shuffled(random, ALL));
const winStay = afterFirst((random, own, other) =>
  payoff(own, other, SIZE) > 0 ? own : anyBut(random, own),
);
const beatLast = afterFirst((random, _own, other) =>
  oneOf(
    random,
    ALL.filter((gesture) => payoff(gesture, other, SIZE) > 0),
  ),
);
const copyLast = afterFirst((_random, _own, other) => other);
const neverRepeat = afterFirst((random, own) => anyBut(random, own));
const pattern = (random) => looping(range(7).map(() => below(random, SIZE)));

const changing = (random) => {
  const habits = shuffled(random, [favourite, cycle, winStay, beatLast, copyLast]).map((habit) =>
    habit(random),
  );
  return (own, other) => habits[Math.floor(own.length / 25) % habits.length](own, other);
};

const noisy = (habit) => (random) => {
  const next = habit(random);
  return (own, other) => (below(random, 5) === 0 ? below(random, SIZE) : next(own, other));
};

/** Each with the least win share, in percent, over the first 30 throws and the first 100. */
export const HABITS = [
  { name: 'One favourite', habit: noisy(favourite), least: [87, 90] },
  { name: 'A fixed cycle of the five', habit: noisy(cycle), least: [71, 81] },
  { name: 'Stays after a win, else any other', habit: noisy(winStay), least: [62, 66] },
  { name: 'Beats the computer’s last', habit: noisy(beatLast), least: [82, 88] },
  { name: 'Copies the computer’s last', habit: noisy(copyLast), least: [86, 89] },
  { name: 'Never repeats', habit: noisy(neverRepeat), least: [52, 56] },
  { name: 'A random pattern of length seven', habit: noisy(pattern), least: [68, 79] },
  { name: 'Changes habit every 25 throws', habit: noisy(changing), least: [73, 74] },
  {
    name: 'Uniformly random',
    habit: (random) => () => below(random, SIZE),
    least: [49, 49],
    most: 51,
    seeds: 3000,
  },
  {
    name: 'Knows its policy and counters it',
    habit: (random) => (_own, _other, bot) => oneOf(random, bestResponses(bot.policy)),
    least: [39, 44],
  },
];

/** Wins over wins plus losses, among the first `throws` outcomes of every game. */
export function winShare(games, throws = Infinity) {
  const outcomes = games.flatMap((game) => game.slice(0, throws));
  return sum(outcomes.map((outcome) => Number(outcome > 0))) / sum(outcomes.map(Math.abs));
}

/** The bot's outcomes in one game of 100 throws for each seed. */
export function playHabit(makeBot, habit, seeds = 500) {
  return range(seeds).map((seed) => {
    const [bot, dice, person] = [
      makeBot(SIZE),
      seededRandom(2 * seed),
      habit(seededRandom(2 * seed + 1)),
    ];
    const [own, other] = [[], []];
    return range(100).map(() => {
      const [mine, theirs] = [bot.choose(dice), person(own, other, bot)];
      bot.observe(mine, theirs);
      own.push(theirs);
      other.push(mine);
      return payoff(mine, theirs, SIZE);
    });
  });
}

/** Replays recorded games. The bot sees what really happened, and is scored on its own picks. */
export function replayGames(makeBot, games, size) {
  return games.map(({ human, opponent }, seed) => {
    const [bot, dice] = [makeBot(size), seededRandom(seed)];
    return [...human].map((digit, index) => {
      const outcome = payoff(bot.choose(dice), digit - 1, size);
      bot.observe(opponent[index] - 1, digit - 1);
      return outcome;
    });
  });
}
