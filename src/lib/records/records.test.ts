import { describe, expect, it } from 'vitest';
import { COMPUTER_KEY, computerSeat } from '$lib/core/seat';
import { recordFor } from '$lib/catalogue';
import { ALICE, BOB, duel, hoops, profile, turnScoring, ZOE } from '../../../tests/support/matches';
import { careerOf, inDiscipline, leaderboardOf } from './career';
import { makeCsv } from './csv';
import { streakMoment } from './moments';
import { reportOf, resultText } from '$lib/ui/results/report';
import { rivalriesOf, rivalrySentence } from './rivalry';

const [WIN, LOSS] = ['21 21', '12 12'];
const shooting = (players, ...scores) => hoops(players, scores.flatMap(turnScoring));
const report = (match) => reportOf(recordFor(match), match);

const bouts = [
  duel([BOB, ALICE], WIN),
  duel([BOB, ALICE], WIN),
  duel([BOB, computerSeat('random')], WIN),
  duel([BOB, ALICE], LOSS),
  duel([ZOE, BOB], LOSS),
  shooting([BOB, ALICE, ZOE], 20, 20, 10),
  shooting([BOB, ALICE, ZOE], 30, 10, 20),
  shooting([BOB], 5),
  hoops([BOB, ALICE], [{ type: 'withdraw', seat: 1 }, ...turnScoring(9)]),
].flatMap((match) => recordFor(match).boutsOf(match));
const [thrown, classic, skill] = ['throws', 'classic', 'skill'].map((discipline) =>
  inDiscipline(bouts, discipline),
);

describe('a small history', () => {
  it('gives each career, with disciplines apart', () => {
    expect(careerOf(thrown, BOB.id)).toEqual({
      played: 5,
      wins: 4,
      losses: 1,
      ties: 0,
      streak: 1,
      longestStreak: 3,
    });
    expect(careerOf(classic, BOB.id)).toEqual({
      played: 4,
      wins: 1,
      losses: 0,
      ties: 1,
      streak: 1,
      longestStreak: 1,
    });
    expect(careerOf(skill, BOB.id).played).toBe(0);
  });

  it('gives each head to head, with no walkover in it', () => {
    expect(Object.fromEntries(rivalriesOf(thrown, BOB.id))).toEqual({
      [ALICE.id]: { wins: 2, losses: 1, ties: 0 },
      [COMPUTER_KEY]: { wins: 1, losses: 0, ties: 0 },
      [ZOE.id]: { wins: 1, losses: 0, ties: 0 },
    });
    expect(Object.fromEntries(rivalriesOf(classic, ALICE.id))).toEqual({
      [BOB.id]: { wins: 0, losses: 1, ties: 1 },
      [ZOE.id]: { wins: 1, losses: 1, ties: 0 },
    });
    expect(rivalrySentence('Bob', 'Alice', { wins: 9, losses: 14 })).toBe('Alice leads 14 to 9');
  });

  it('gives the leaderboard', () => {
    expect(
      leaderboardOf(thrown, [ZOE, ALICE, BOB, profile('New')]).map((row) => [
        row.place,
        row.profile,
        row.wins,
        row.losses,
      ]),
    ).toEqual([
      [1, BOB, 4, 1],
      [2, ALICE, 1, 2],
      [3, ZOE, 0, 1],
    ]);
  });

  it('calls a streak from the third win', () => {
    expect([2, 3, 4].map((count) => streakMoment(BOB, thrown.slice(0, count)))).toEqual([
      undefined,
      'Bob has won 3 in a row',
      undefined,
    ]);
  });
});

it('copies a result as a sentence, then a grid', () => {
  expect(resultText(report(duel([BOB, ALICE], '11 12 52 45')))).toBe(
    'Rock Paper Scissors Spock Lizard: Alice wins (2 – 1 against Bob). “I am so lucky!”\n✊ ✋ ✋ 🦎 Alice 2\n✊ ✊ 🦎 🖖 Bob 1',
  );
});

it('says in which round of a contest each score was made', () => {
  const contest = hoops([BOB, ALICE, ZOE], [20, 15, 10, 8, 9].flatMap(turnScoring), {
    format: 'contest',
  });
  const [, ...lines] = resultText(report(contest)).split('\n');
  expect(lines.map((line) => line.match(/[A-Z].*/)[0])).toEqual([
    'Bob 9 (Final)',
    'Alice 8 (Final)',
    `${ZOE.name} 10 (First round)`,
  ]);
});

describe('the CSV', () => {
  const csvOf = (name) =>
    makeCsv([{ id: 'm', report: { ...report(duel([profile(name), ALICE], WIN)), playedAt: 0 } }]);

  it('has a BOM, a header and a row for each player', () => {
    expect(csvOf('李, "Li"').split('\r\n')).toEqual([
      '\ufeffmatch,played,game,format,player,kind,place,result,score,detail,remark',
      '"m","1970-01-01T00:00:00.000Z","Rock Paper Scissors Spock Lizard","Three rounds","李, ""Li""","profile",1,"win",2,"paper paper",""',
      '"m","1970-01-01T00:00:00.000Z","Rock Paper Scissors Spock Lizard","Three rounds","Alice","profile",2,"loss",0,"rock rock",""',
      '',
    ]);
  });

  it.each(['=1+1 Bob', '+Bob', '-Bob', '@Bob', '＝Bob', '1e5', 'TRUE', 'May 4', '9 am'])(
    'keeps %s as text',
    (name) => {
      expect(csvOf(name)).toContain(`,"'${name}",`);
    },
  );

  it.each(['May', 'R2-D2', 'Mary Ann'])('leaves %s alone', (name) => {
    expect(csvOf(name)).toContain(`,"${name}",`);
  });
});
