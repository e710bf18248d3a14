import { unwrap } from '$lib/core/result';
import { t } from '$lib/language';
import { makeReport, type Report } from '$lib/ui/results/report';
import { countedAssist } from '../rules/counted-assist';
import { placingOf, rankingOf, shootOffScoresOf, type Rank } from '../rules/ranking';
import { replay, type HoopsMatch } from '../rules/replay';
import type { Settings } from '../rules/settings';
import { badgesOf } from './badges';
import { roundName } from './names';
import { outlineOf } from './outline';
import { roundColumnsOf } from './round-columns';

function remarkOn(rank: Rank, { format }: Settings): string {
  if (rank.withdrew) return t('common.withdrew');
  if (rank.hasWalkover) return t('hoops.walkover');
  if (format !== 'contest' || !rank.lastFull) return '';
  const { round } = rank.lastFull;
  const shootOffs = shootOffScoresOf(rank);
  return shootOffs.length > 0
    ? t('hoops.remarkShootOffs', { stage: round.stage, scores: shootOffs.join(', ') })
    : roundName(round);
}

function tagOf(match: HoopsMatch, seat: number): string | undefined {
  const assist = countedAssist(match, seat);
  return assist && t('assist.tag', { assist });
}

export function reportOf(match: HoopsMatch): Report {
  const ranking = rankingOf(unwrap(replay(match)));
  const rows = ranking.map((rank) => ({
    ...placingOf(rank, ranking),
    tag: tagOf(match, rank.seat),
    remark: remarkOn(rank, match.settings),
    badges: rank.lastFull ? badgesOf(rank.lastFull.turn) : [],
  }));
  return makeReport(
    match,
    { ...outlineOf(match), title: t('hoops.title') },
    rows,
    roundColumnsOf(match),
  );
}
