import { badgeFor } from '$lib/games/rpssl/screens/badges';
import { t } from '$lib/language';
import { makeReport, type Report, type RoundColumn } from '$lib/ui/results/report';
import { gesturesBy, placingsOf } from '../rules/record';
import { READER, roundsOf, type MindDuel } from '../rules/replay';
import { outlineOf } from './outline';

function roundColumnsOf(match: MindDuel): RoundColumn[] {
  return roundsOf(match).map(({ own, other }, index) => ({
    code: `round ${index + 1}`,
    title: t('print.round', { number: index + 1 }),
    cells: [other, own].map((gesture) => ({ shown: t(`gesture.${gesture}`), code: gesture })),
  }));
}

export function reportOf(match: MindDuel): Report {
  const placings = placingsOf(match).map((placing) => ({
    ...placing,
    remark: t(placing.seat === READER ? 'mindDuel.readerRemark' : 'mindDuel.playerRemark'),
    badges: gesturesBy(match, placing.seat).map((gesture) => [badgeFor(gesture)]),
  }));
  const heading = { ...outlineOf(match), title: t('rpssl.title') };
  return makeReport(match, heading, placings, roundColumnsOf(match));
}
