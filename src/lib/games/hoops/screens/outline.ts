import { sure, unwrap } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import { nameOf, t } from '$lib/language';
import { listed } from '$lib/language/format';
import type { Outline } from '$lib/ui/results/report';
import { rankingOf, winnersOf } from '../rules/ranking';
import { currentRound, replay, type HoopsMatch, type Progress } from '../rules/replay';
import { formatName } from './format-names';
import { roundName } from './names';

type Lines = Omit<Outline, 'format'>;

function whileUnderway(players: readonly Seat[], progress: Progress, shooter: number): Lines {
  const round = currentRound(progress);
  return {
    headline: t('hoops.outlineToShoot', { player: sure(players[shooter]) }),
    note: t('hoops.outlinePosition', {
      round: progress.rounds.length > 1 ? roundName(round) : t('hoops.title'),
      position: round.order.indexOf(shooter) + 1,
      count: round.order.length,
    }),
  };
}

function onceFinished(players: readonly Seat[], progress: Progress): Lines {
  const ranking = rankingOf(progress);
  const winners = winnersOf(ranking).map(({ seat }) => sure(players[seat]));
  const player = sure(winners[0]);
  const { score } = sure(ranking[0]);
  const runnerUp = ranking[1];
  if (!runnerUp) {
    return { headline: t('hoops.playerScores', { player, score }), note: t('hoops.outlineAlone') };
  }
  const rival = sure(players[runnerUp.seat]);
  return {
    headline:
      winners.length > 1
        ? t('hoops.outlineTie', { players: listed(winners.map(nameOf)) })
        : t(progress.isWalkover ? 'hoops.outlineWalkover' : 'common.wins', { player }),
    note:
      players.length === 2 && !runnerUp.withdrew
        ? t('hoops.outlineAgainst', { score, rivalScore: runnerUp.score, rival })
        : t('hoops.outlineField', { score, count: players.length }),
  };
}

export function outlineOf(match: HoopsMatch): Outline {
  const progress = unwrap(replay(match));
  const lines =
    progress.shooter === undefined
      ? onceFinished(match.players, progress)
      : whileUnderway(match.players, progress, progress.shooter);
  return { ...lines, format: formatName(match.settings) };
}
