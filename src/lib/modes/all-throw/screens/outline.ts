import { sure } from '$lib/core/result';
import { nameOf, t } from '$lib/language';
import { listed } from '$lib/language/format';
import type { Outline } from '$lib/ui/results/report';
import { placingsOf } from '../rules/record';
import { progressOf, type AllThrowMatch } from '../rules/replay';

export function outlineOf(match: AllThrowMatch): Outline {
  const { rounds, toMove } = progressOf(match);
  const count = match.players.length;
  const format = t('allThrow.title');
  if (toMove !== undefined) {
    return {
      headline: format,
      note: t('rpssl.roundOf', { round: rounds.length + 1, rounds: match.settings.rounds }),
      format,
    };
  }
  const firsts = placingsOf(match).filter(({ place }) => place === 1);
  const winners = firsts.map(({ seat }) => sure(match.players[seat]));
  const { score, verdict } = sure(firsts[0]);
  const note =
    verdict === 'none' ? t('allThrow.byWalkover') : t('allThrow.wonWith', { points: score, count });
  if (winners.length === 1)
    return { headline: t('common.wins', { player: sure(winners[0]) }), note, format };
  const headline =
    winners.length === 2
      ? t('allThrow.twoTie', { players: listed(winners.map(nameOf)) })
      : t('allThrow.manyTie', { count: winners.length });
  return { headline, note, format };
}
