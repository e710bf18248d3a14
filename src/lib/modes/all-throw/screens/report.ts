import { badgeFor } from '$lib/games/rpssl/screens/badges';
import { t } from '$lib/language';
import { makeReport, type Report, type RoundColumn } from '$lib/ui/results/report';
import { gesturesBy, placingsOf } from '../rules/record';
import { progressOf, type AllThrowMatch } from '../rules/replay';
import { handOf } from '../rules/round';
import { outlineOf } from './outline';

function roundColumnsOf(match: AllThrowMatch): RoundColumn[] {
  return progressOf(match).rounds.map((round, index) => ({
    code: `round ${index + 1}`,
    title: t('print.round', { number: index + 1 }),
    cells: match.players.map((_, seat) => {
      const hand = handOf(round, seat);
      return hand && { shown: t(`gesture.${hand.gesture}`), code: hand.gesture };
    }),
  }));
}

export function reportOf(match: AllThrowMatch): Report {
  const rows = placingsOf(match).map((placing) => ({
    ...placing,
    remark: placing.verdict === 'withdrew' ? t('common.withdrew') : '',
    badges: gesturesBy(match, placing.seat).map((gesture) => [badgeFor(gesture)]),
  }));
  const heading = { ...outlineOf(match), title: t('rpssl.title') };
  return makeReport(match, heading, rows, roundColumnsOf(match));
}
