import { sure, unwrap } from '$lib/core/result';
import { replay, type HoopsMatch } from '$lib/games/hoops/rules/replay';
import type { Turn } from '$lib/games/hoops/rules/turn';

export function onlyTurnOf(match: HoopsMatch): Turn {
  return sure(unwrap(replay(match)).rounds[0]?.turns[0]);
}
