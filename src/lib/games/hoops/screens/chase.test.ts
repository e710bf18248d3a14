import { expect, it } from 'vitest';
import { unwrap } from '$lib/core/result';
import { BOB, hoops, turn } from '../../../../../tests/support/matches';
import { replay } from '../rules/replay';
import { chaseSentence } from './stakes';

it.each([
  [3, 'That wins it'],
  [13, '10 more to win'],
  [14, 'Must make the rest to tie'],
  [15, '15 is out of reach'],
])('tells a shooter on 4, with 10 left, about a target of %i', (score, sentence) => {
  const progress = unwrap(replay(hoops([BOB], turn(5, `OOOO${'_'.repeat(18)}`))));
  expect(chaseSentence(progress.turn, { score, prize: 'win' })).toBe(sentence);
});
