import { badgeFor } from '$lib/games/rpssl/screens/badges';
import { t } from '$lib/language';
import { makeReport, type Report } from '$lib/ui/results/report';
import { settleRecord } from '../rules/record';
import { gesturesBy, type Settlement } from '../rules/replay';
import { outlineOf } from './outline';

export function reportOf(settlement: Settlement): Report {
  const rows = settleRecord.placingsOf(settlement).map((placing) => ({
    ...placing,
    remark: '',
    badges: gesturesBy(settlement, placing.seat).map((gesture) => [badgeFor(gesture)]),
  }));
  const heading = {
    ...outlineOf(settlement),
    title: t('settle.title'),
    format: t('rpssl.length1'),
  };
  return makeReport(settlement, heading, rows, []);
}
