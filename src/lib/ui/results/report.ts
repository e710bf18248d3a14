import type { GameRecord, Outline, Placing } from '$lib/core/game-record';
import type { Match } from '$lib/core/match';
import { sure } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import { isolated } from '$lib/language/format';

/** A finished match, as it is told to someone who was not there. */
export interface Report extends Outline {
  readonly title: string;
  readonly playedAt: number;
  /** The winner's, when there is just one. */
  readonly statement: string;
  readonly rows: readonly (Placing & { readonly player: Seat })[];
}

export function reportOf<M extends Match>(record: GameRecord<M>, match: M): Report {
  const rows = record
    .placingsOf(match)
    .map((placing) => ({ ...placing, player: sure(match.players[placing.seat]) }));
  const statement = rows[1]?.place === 1 ? '' : sure(rows[0]).player.statement;
  return {
    ...record.outlineOf(match),
    title: record.title,
    playedAt: match.playedAt,
    statement,
    rows,
  };
}

/** Draws can make a match of any length, and a message has room only for how it ended. */
const MOST_EMOJI = 27;

function endOf(grid: readonly string[]): readonly string[] {
  return grid.length > MOST_EMOJI ? ['…', ...grid.slice(-MOST_EMOJI)] : grid;
}

/** A plain sentence, then an emoji grid with a line for each player. */
export function resultText({ title, headline, note, statement, rows }: Report): string {
  const quote = statement && ` “${isolated(statement)}”`;
  const grid = rows.map(({ grid, score, remark, player }) =>
    `${endOf(grid).join(' ')} ${isolated(player.name)} ${score} ${remark && `(${remark})`}`.trim(),
  );
  return [`${title}: ${headline} (${note}).${quote}`, ...grid].join('\n');
}
