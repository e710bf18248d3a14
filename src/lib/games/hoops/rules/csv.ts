import { unwrap } from '$lib/core/result';
import type { CsvEntry } from '$lib/records/csv';
import { planOf } from './course';
import { dailyNumber } from './daily-course';
import { placingOf, rankingOf, shootOffScoresOf, type Rank } from './ranking';
import { replay, type HoopsMatch } from './replay';
import type { Settings } from './settings';
import { scorecardOf } from './turn';

// Spreadsheets match on these values, so they are data and stay the same in every language.
const GAME = 'Go Hooping';
const FORMATS = {
  classic: { single: 'Classic', contest: 'Classic contest' },
  skill: { single: 'Skill', contest: 'Skill contest' },
  court: { single: 'Real court', contest: 'Real court contest' },
};
const STAGES = { opening: 'First round', final: 'Final' };

function formatOf(settings: Settings): string {
  if (settings.day) return `Daily #${dailyNumber(settings.day)}`;
  const format = FORMATS[settings.style][settings.format];
  const { fixed } = planOf(settings);
  return fixed ? `${format}, ${fixed.balls.length} balls` : format;
}

function remarkOn(rank: Rank, { format }: Settings): string {
  if (rank.withdrew) return 'Withdrew';
  if (rank.hasWalkover) return 'Walkover';
  if (format !== 'contest' || !rank.lastFull) return '';
  const stage = STAGES[rank.lastFull.round.stage];
  const shootOffs = shootOffScoresOf(rank);
  return shootOffs.length > 0 ? `${stage}, shoot-off ${shootOffs.join(', ')}` : stage;
}

function detailOf({ lastFull }: Rank): string {
  const rows = lastFull ? scorecardOf(lastFull.turn) : [];
  return rows.map(({ marks }) => marks.join('')).join(' ');
}

export function csvOf(match: HoopsMatch): CsvEntry {
  const { settings } = match;
  const ranking = rankingOf(unwrap(replay(match)));
  return {
    game: GAME,
    format: formatOf(settings),
    rows: ranking.map((rank) => ({
      ...placingOf(rank, ranking),
      detail: detailOf(rank),
      remark: remarkOn(rank, settings),
    })),
  };
}
