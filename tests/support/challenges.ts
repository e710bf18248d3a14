// Builds Skill turns and their links for tests.
import { challengeFrom } from '$lib/games/hoops/link/from-match';
import { makeLink } from '$lib/games/hoops/link/link';
import { hoops, turn } from './matches';

export const skillBalls = (marks, rack) =>
  turn(rack, marks).map((fact) =>
    fact.type === 'ball' ? { ...fact, release: { speed: 8.5, yaw: fact.made ? 0 : 9 } } : fact,
  );

/** One player's finished turn of five balls. */
export const turnAlone = (player, marks = 'OO_O_') =>
  hoops([player], skillBalls(marks), { style: 'skill', course: 'five' });

/** A challenge's address from the app's home on, as `phone.open` takes it. */
export const routeOf = (challenge) => makeLink(challenge, '');

export const routeFrom = (match) => routeOf(challengeFrom(match, 0));
