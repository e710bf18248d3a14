import { BOB, guests, hoops, turnScoring } from '../support/matches';
import { expect, test } from '../support/test';

test('a guest saved from a result keeps the match and a first statement', async ({ phone }) => {
  const match = hoops(guests(2), [20, 9].flatMap(turnScoring));
  await phone.restore({ profiles: [BOB], matches: [match] });
  await phone.open(`hoops/?match=${match.id}`);
  await phone.tap('Save a guest as a player', 'Player 1');
  await expect(phone.field('Name')).toHaveValue('');
  await phone.fill('Name', 'Ana');
  await phone.tap('Save', 'Continue', /^Add a winning statement/, 'Too easy!', 'Save');
  await phone.at('askAgain');
  await phone.page.reload();
  await phone.sees('Ana wins');
  await phone.sees('Too easy!');
  const [stored] = await phone.stored();
  expect(stored).toMatchObject({ facts: match.facts, playedAt: match.playedAt });
  expect(stored.players.map(({ kind }) => kind)).toEqual(['profile', 'guest']);
});
