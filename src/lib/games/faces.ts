import type { Match } from '$lib/core/match';
import { sure } from '$lib/core/result';
import type { Discipline, GameFace } from '$lib/runtime/definition';
import { ballBadges } from './hoops/screens/badges';
import ShootingCharts from './hoops/screens/Charts.svelte';
import Ranking from './hoops/screens/Ranking.svelte';
import { DISCIPLINE, TITLE } from '$lib/games/rpssl/rules/record';
import { throwBadges } from './rpssl/screens/badges';
import ThrowCharts from './rpssl/screens/Charts.svelte';
import Rounds from './rpssl/screens/Rounds.svelte';
import TournamentDetail from '$lib/modes/tournament/screens/Detail.svelte';

/** How History draws each kind of match. Kept from the catalogue, so that storage loads no screen. */
const FACES: Record<string, unknown> = {
  hoops: { Detail: Ranking, badgesOf: ballBadges },
  rpssl: { Detail: Rounds, badgesOf: throwBadges },
  tournament: { Detail: TournamentDetail, badgesOf: throwBadges },
};

export function faceFor(match: Match): GameFace {
  return sure(FACES[match.game]) as GameFace;
}

export const DISCIPLINES: readonly Discipline[] = [
  { id: 'classic', title: 'Go Hooping: Classic', Charts: ShootingCharts },
  { id: 'skill', title: 'Go Hooping: Skill', Charts: ShootingCharts },
  { id: DISCIPLINE, title: TITLE, Charts: ThrowCharts },
];
