import { sure, unwrap } from '$lib/core/result';
import { rivalryBetween, type Rivalry } from '$lib/records/rivalry';
import type { Report } from '$lib/ui/results/report';
import type { RpsslContext } from '../machines/route-machine';
import { hasBeatenRandom, hasMindReader } from '../rules/levels';
import { DISCIPLINE } from '../rules/record';
import { replay, type RpsslMatch } from '../rules/replay';
import { whatWasNoticed, type Observation } from '../strategies/noticing';
import { momentSentences } from './moments';
import { reportOf } from './report';

export interface EndView {
  readonly match: RpsslMatch;
  readonly report: Report;
  readonly moments: readonly string[];
  readonly rivalry?: Rivalry;
  readonly noticed?: Observation;
  readonly invitesToDuel: boolean;
}

export function endView({ finished, past, services }: RpsslContext): EndView {
  const match = sure(finished);
  // The Mind reader has the second seat.
  const exchanges = unwrap(replay(match)).rounds.map(({ throws: [other, own] }) => ({
    own,
    other,
  }));
  return {
    match,
    report: reportOf(match),
    moments: momentSentences(match, services),
    rivalry: rivalryBetween(match.players, DISCIPLINE, services),
    noticed: hasMindReader(match) ? whatWasNoticed(past, exchanges) : undefined,
    invitesToDuel: hasBeatenRandom(match),
  };
}
