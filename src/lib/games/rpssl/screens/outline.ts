import { sure, unwrap } from '$lib/core/result';
import type { Seat } from '$lib/core/seat';
import { t } from '$lib/language';
import type { Outline } from '$lib/ui/results/report';
import { otherSide, replay, roundNumber, type RpsslMatch, type Side } from '../rules/replay';

export function outlineOf(match: RpsslMatch): Outline {
  const { tally, winner } = unwrap(replay(match));
  const { rounds } = match.settings;
  const playerOn = (side: Side): Seat => sure(match.players[side]);
  const format = t(`rpssl.length${rounds}`);
  if (winner === undefined) {
    return {
      headline: t('rpssl.scoreLine', {
        first: playerOn(0),
        firstWins: tally[0],
        second: playerOn(1),
        secondWins: tally[1],
      }),
      note: t('rpssl.roundOf', { round: roundNumber(tally), rounds }),
      format,
    };
  }
  const loser = otherSide(winner);
  return {
    headline: t('common.wins', { player: playerOn(winner) }),
    note: t('rpssl.wonAgainst', {
      own: tally[winner],
      other: tally[loser],
      loser: playerOn(loser),
    }),
    format,
  };
}
