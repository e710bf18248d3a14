import * as v from 'valibot';
import type { Verdict } from '$lib/core/bout';
import type { GameRecord, Outline } from '$lib/core/game-record';
import { sure, unwrap } from '$lib/core/result';
import { matchParser, wholeNumber } from '$lib/core/schema';
import { recordKeyOf } from '$lib/core/seat';
import { capitalised, counted, isolated, listed } from '$lib/language/format';
import { rankingOf, winnersOf, type Rank } from './ranking';
import { roundName } from './rounds';
import {
  CLOCKS,
  currentRound,
  FORMATS,
  MOST_SHOOTERS,
  replay,
  STYLES,
  type HoopsMatch,
  type Settings,
} from './replay';
import { marksOf, RACKS, scorecardOf, scoreOf, type Mark, type Turn } from './turn';

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.custom<number>((input) => typeof input === 'number' && input >= least && input <= most);

const settings = v.object({
  style: v.picklist(STYLES),
  format: v.picklist(FORMATS),
  clock: v.picklist(CLOCKS),
});

const fact = v.variant('type', [
  v.object({
    type: v.literal('ball'),
    made: v.boolean(),
    release: v.optional(v.object({ speed: within(1, 20), yaw: within(-90, 90) })),
  }),
  v.object({ type: v.literal('rack'), rack: v.picklist(RACKS) }),
  v.object({ type: v.literal('clock'), used: wholeNumber(0, Infinity) }),
  v.object({ type: v.literal('buzzer') }),
  v.object({ type: v.literal('withdraw'), seat: wholeNumber(0, MOST_SHOOTERS - 1) }),
]);

export function parseSettings(options: unknown): Settings {
  return v.parse(settings, options);
}

const EMOJI: Record<Mark, string> = { _: '⚫', O: '🟠', M: '🟡', S: '⚪' };

const rowsOf = (turn: Turn): (readonly Mark[])[] => scorecardOf(turn).map(({ marks }) => marks);

function verdictOf(rank: Rank, ranking: readonly Rank[]): Verdict {
  const hadRival = ranking.some((other) => other !== rank && !other.withdrew);
  if (rank.withdrew || !hadRival) return 'none';
  if (rank.place > 1) return 'loss';
  return ranking[1]?.place === 1 ? 'tie' : 'win';
}

function remarkOn({ withdrew, turns, lastFull }: Rank, { format }: Settings): string {
  if (withdrew) return 'Withdrew';
  if (format !== 'contest' || !lastFull) return '';
  const shootOffs = turns.slice(turns.indexOf(lastFull) + 1).map(({ turn }) => scoreOf(turn));
  return (
    roundName(lastFull.round) + (shootOffs.length > 0 ? `, shoot-off ${shootOffs.join(', ')}` : '')
  );
}

function outlineOf(match: HoopsMatch): Outline {
  const { players, settings } = match;
  const progress = unwrap(replay(match));
  const nameOf = (seat: number): string => isolated(sure(players[seat]).name);
  const format = capitalised(settings.style) + (settings.format === 'contest' ? ' contest' : '');

  if (progress.shooter !== undefined) {
    const round = currentRound(progress);
    const stage = progress.rounds.length > 1 ? roundName(round) : 'Go Hooping';
    const position = `shooter ${round.order.indexOf(progress.shooter) + 1} of ${round.order.length}`;
    return {
      headline: `${nameOf(progress.shooter)} to shoot`,
      note: `${stage}, ${position}`,
      format,
    };
  }

  const ranking = rankingOf(progress);
  const winners = winnersOf(ranking).map(({ seat }) => nameOf(seat));
  const { score } = sure(ranking[0]);
  if (players.length === 1)
    return { headline: `${winners[0]} scores ${score}`, note: 'Alone', format };
  const rival = ranking[1];
  return {
    headline: winners.length > 1 ? `${listed(winners)} tie` : `${winners[0]} wins`,
    note:
      players.length === 2 && rival && !rival.withdrew
        ? `${score} – ${rival.score} against ${nameOf(rival.seat)}`
        : `${counted(score, 'point')}, ${players.length} shooters`,
    format,
  };
}

export const hoopsRecord: GameRecord<HoopsMatch> = {
  game: 'hoops',
  title: 'Go Hooping',
  route: 'hoops',
  parse: matchParser('hoops', settings, fact, replay),
  outlineOf,

  statusOf(match) {
    if (match.facts.length === 0) return 'untouched';
    return unwrap(replay(match)).shooter === undefined ? 'finished' : 'underway';
  },

  placingsOf(match) {
    const ranking = rankingOf(unwrap(replay(match)));
    return ranking.map((rank) => {
      const rows = rank.lastFull ? rowsOf(rank.lastFull.turn) : [];
      return {
        seat: rank.seat,
        place: rank.place,
        verdict: rank.withdrew ? 'withdrew' : verdictOf(rank, ranking),
        score: rank.score,
        remark: remarkOn(rank, match.settings),
        detail: rows.map((marks) => marks.join('')).join(' '),
        grid: rows.map((marks) => marks.map((mark) => EMOJI[mark]).join('')),
      };
    });
  },

  boutsOf(match) {
    const ranking = rankingOf(unwrap(replay(match)));
    const sides = ranking.map((rank) => {
      const turns = rank.turns.filter(({ round }) => !round.isShootOff).map(({ turn }) => turn);
      return {
        key: recordKeyOf(sure(match.players[rank.seat])),
        name: sure(match.players[rank.seat]).name,
        verdict: verdictOf(rank, ranking),
        place: rank.place,
        log: turns.flatMap(marksOf).join(''),
      };
    });
    return [
      { matchId: match.id, discipline: match.settings.style, playedAt: match.playedAt, sides },
    ];
  },
};
