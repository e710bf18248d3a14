import { range } from '$lib/core/lists';
import { unwrap } from '$lib/core/result';
import { t } from '$lib/language';
import { makeReport, type Report, type RoundColumn } from '$lib/ui/results/report';
import { rpsslRecord } from '../rules/record';
import { gesturesBy, replay, SIDES, type RpsslMatch } from '../rules/replay';
import { badgeFor } from './badges';
import { outlineOf } from './outline';

/** A round's cell holds its draws too, oldest first. */
function roundColumnsOf(match: RpsslMatch): RoundColumn[] {
  const { rounds, tally } = unwrap(replay(match));
  return range(tally[0] + tally[1]).map((index) => {
    const number = index + 1;
    const own = rounds.filter((round) => round.number === number);
    const cells = SIDES.map((side) => {
      const gestures = own.map(({ throws }) => throws[side]);
      const shown = gestures.map((gesture) => t(`gesture.${gesture}`)).join(' ');
      return { shown, code: gestures.join(' ') };
    });
    return { code: `round ${number}`, title: t('print.round', { number }), cells };
  });
}

export function reportOf(match: RpsslMatch): Report {
  const placings = rpsslRecord.placingsOf(match).map((placing) => ({
    ...placing,
    remark: '',
    badges: gesturesBy(match, placing.seat).map((gesture) => [badgeFor(gesture)]),
  }));
  return makeReport(
    match,
    { ...outlineOf(match), title: t('rpssl.title') },
    placings,
    roundColumnsOf(match),
  );
}
