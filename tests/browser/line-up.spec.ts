import { BOB, profile } from '../support/matches';
import { expect, test } from '../support/test';

const SIX = ['Ana', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];

test('a table of six survives a reload, and later starts in three taps from home', async ({
  phone,
}) => {
  await phone.restore({ profiles: SIX.map((name) => profile(name)), matches: [] });
  await phone.open('hoops/');
  await phone.tap(...SIX.toReversed());
  await expect(phone.control('Seat 6: Ana')).toBeVisible();
  await phone.reload();
  await phone.tap('Start');
  await phone.at('askRack');

  await phone.open();
  await phone.tap('Go Hooping', 'Same as last time', 'Start');
  await phone.at('askRack');
  await phone.sees('Flo');
  const latest = (await phone.stored()).toSorted((a, b) => b.playedAt - a.playedAt)[0];
  expect(latest.players.map(({ name }) => name)).toEqual(SIX.toReversed());
});

test('with 500 players the choices are in reach, and a search finds anyone @full', async ({
  phone,
}) => {
  const crowd = Array.from({ length: 499 }, (_, index) => ({
    ...BOB,
    id: `p${index}`,
    name: `Al ${index}`,
  }));
  await phone.restore({ profiles: [...crowd, { ...BOB, name: 'Zoë' }], matches: [] });
  await phone.open('hoops/');
  await expect(phone.control('Classic')).toBeInViewport();
  await phone.fill('Search players', 'zoe');
  await phone.press('Enter');
  await expect(phone.control('Seat 1: Zoë')).toBeVisible();
});
