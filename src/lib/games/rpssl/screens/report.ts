import { t } from '$lib/language';
import { makeReport, type Report } from '$lib/ui/results/report';
import { rpsslRecord } from '../rules/record';
import { gesturesBy, type RpsslMatch } from '../rules/replay';
import { badgeFor } from './badges';
import { outlineOf } from './outline';

export function reportOf(match: RpsslMatch): Report {
  const placings = rpsslRecord.placingsOf(match).map((placing) => ({
    ...placing,
    remark: '',
    badges: gesturesBy(match, placing.seat).map((gesture) => [badgeFor(gesture)]),
  }));
  return makeReport(match, { ...outlineOf(match), title: t('rpssl.title') }, placings);
}
