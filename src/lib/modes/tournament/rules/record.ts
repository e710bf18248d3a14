import * as v from 'valibot';
import type { GameRecord } from '$lib/core/game-record';
import { countOf } from '$lib/core/lists';
import { sure, unwrap } from '$lib/core/result';
import { matchParser, wholeNumber } from '$lib/core/schema';
import { capitalised, counted, isolated } from '$lib/language/format';
import { boutOf, throwSchema, TITLE } from '$lib/games/rpssl/rules/record';
import { LENGTHS } from '$lib/games/rpssl/rules/replay';
import { FORMATS, matchFor, MOST, replay, type Settings, type Tournament } from './replay';
import { championOf, stageName, tableOf } from './table';

const seat = wholeNumber(0, MOST.knockout - 1);
const settings = v.object({ format: v.picklist(FORMATS), rounds: v.picklist(LENGTHS) });
const fact = v.variant('type', [
  throwSchema,
  v.object({ type: v.literal('draw'), order: v.array(seat) }),
  v.object({ type: v.literal('withdraw'), seat }),
]);

export function parseSettings(options: unknown): Settings {
  return v.parse(settings, options);
}

export const tournamentRecord: GameRecord<Tournament> = {
  game: 'tournament',
  title: TITLE,
  route: 'rpssl',
  parse: matchParser('tournament', settings, fact, replay),

  /** The draw counts as something that happened: it cannot be had again. */
  statusOf: (tournament) =>
    unwrap(replay(tournament)).current === undefined ? 'finished' : 'underway',

  outlineOf(tournament) {
    const schedule = unwrap(replay(tournament));
    const nameOf = (index?: number): string => isolated(sure(tournament.players[sure(index)]).name);
    const format = `${capitalised(schedule.format)} tournament`;
    const fixture = schedule.fixtures[schedule.current ?? -1];
    return fixture
      ? {
          headline: fixture.seats.map(nameOf).join(' v '),
          note: `Tournament: ${stageName(schedule, fixture.round)}`,
          format,
        }
      : {
          headline: `${nameOf(championOf(schedule))} is the champion`,
          note: `${tournament.players.length} players`,
          format,
        };
  },

  placingsOf(tournament) {
    const schedule = unwrap(replay(tournament));
    return tableOf(schedule).map((row) => {
      const wins = schedule.fixtures
        .filter(({ status, seats }) => status === 'played' && seats.includes(row.seat))
        .map(({ winner }) => winner === row.seat);
      const won = countOf(wins, Boolean);
      return {
        seat: row.seat,
        place: row.place,
        verdict: row.withdrew ? 'withdrew' : row.place === 1 ? 'win' : 'loss',
        score: won,
        remark: row.withdrew
          ? 'Withdrew'
          : row.wins > won
            ? `Plus ${counted(row.wins - won, 'walkover')}`
            : '',
        detail: wins.map((isWin) => (isWin ? 'won' : 'lost')).join(' '),
        grid: wins.map((isWin) => (isWin ? '✅' : '❌')),
      };
    });
  },

  boutsOf: (tournament) =>
    unwrap(replay(tournament))
      .fixtures.filter(({ status }) => status === 'played')
      .map((fixture) => boutOf(matchFor(tournament, fixture))),
};
