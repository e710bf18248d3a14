import { sure } from '$lib/core/result';
import { t } from '$lib/language';
import type { Outline } from '$lib/ui/results/report';
import { readingOf } from '../rules/reading';
import { foreseenIn, isOver, PLAYER, roundsOf, THROWS, type MindDuel } from '../rules/replay';

export function outlineOf(match: MindDuel): Outline {
  const player = sure(match.players[PLAYER]);
  const format = t('mindDuel.title');
  if (!isOver(match)) {
    const note = t('mindDuel.throwOf', { number: roundsOf(match).length + 1, of: THROWS });
    return { headline: t('mindDuel.against', { player }), note, format };
  }
  const count = foreseenIn(match);
  return {
    headline: t(`mindDuel.reading.${readingOf(count)}`, { player }),
    note: t('mindDuel.foreseen', { count, of: THROWS }),
    format,
  };
}
