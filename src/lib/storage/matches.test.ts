import 'fake-indexeddb/auto';
import { beforeEach, expect, it } from 'vitest';
import { withFacts } from '$lib/core/match';
import { ALICE, BOB, duel, history, throws } from '../../../tests/support/matches';
import { eraseEverything, importBackup } from './backup/transfer';
import { withDatabase } from './connection';
import { allBouts, latestMatches } from './lists';
import { discardMatch, dropIfBlank, loadMatch, saveMatch } from './matches';
import { deleteProfile, profilesLoaded, savedProfiles, saveProfile } from './profiles.svelte';
import { finishedList, UNDERWAY, UNREADABLE } from './summary';
import { tidyStorage } from './upkeep';

const idsIn = async (list, count = 99) => (await latestMatches(list, count)).map(({ id }) => id);

beforeEach(async () => {
  await profilesLoaded();
  await eraseEverything();
});

it('never lets a stale tab fork, shorten or revive a match', async () => {
  const match = duel([BOB, ALICE], '12');
  const [ahead, forked] = ['34', '5'].map((pairs) => withFacts(match, ...throws(pairs)));
  expect([
    await saveMatch(ahead),
    await saveMatch(forked),
    await saveMatch(match),
    await saveMatch(ahead),
  ]).toEqual(['saved', 'stale', 'stale', 'saved']);
  expect((await loadMatch(match.id)).value.facts).toEqual(ahead.facts);
  await discardMatch(match.id);
  expect([await saveMatch(ahead), await idsIn(finishedList())]).toEqual(['stale', []]);
});

it('keeps no match in which nothing happened', async () => {
  const [blank, begun] = [duel([BOB, ALICE], ''), duel([BOB, ALICE], '1')];
  for (const match of [blank, begun]) await saveMatch(match);
  expect(await idsIn(UNDERWAY)).toEqual([begun.id]);
  for (const { id } of [blank, begun]) await dropIfBlank(id);
  expect(await withDatabase((database) => database.getAllKeys('matches'))).toEqual([begun.id]);
});

it('lists newest first, by game and by player', async () => {
  const backup = history(5);
  await importBackup(backup);
  const matches = backup.matches.map(({ id }) => id).reverse();
  expect(await idsIn(finishedList())).toEqual(matches);
  expect(await idsIn(finishedList(), 2)).toEqual(matches.slice(0, 2));
  expect(await idsIn(finishedList({ route: 'rpssl', player: ALICE.id }))).toEqual([
    matches[0],
    matches[4],
  ]);
});

it('reads a list longer than one batch, with equal times, exactly once', async () => {
  const matches = Array.from({ length: 1050 }, () => ({
    ...duel([BOB, ALICE], '21 21'),
    playedAt: 5,
  }));
  await importBackup({ profiles: [], matches });
  expect((await allBouts(finishedList())).map(({ matchId }) => matchId).sort()).toEqual(
    matches.map(({ id }) => id).sort(),
  );
});

it('rebuilds lost summaries, and keeps and reports what it cannot read', async () => {
  const { matches } = history(2);
  const strange = [
    { id: 'damaged', game: 'hoops' },
    { ...matches[0], id: 'newer', version: 2 },
  ];
  await withDatabase((database) =>
    Promise.all([...matches, ...strange].map((record) => database.put('matches', record))),
  );
  await tidyStorage();
  expect(await idsIn(finishedList())).toEqual([matches[1].id, matches[0].id]);
  expect((await latestMatches(UNREADABLE, 9)).map(({ match }) => match.problem)).toEqual([
    expect.stringContaining('newer version'),
    expect.stringContaining('missing'),
  ]);
  expect(await saveMatch({ ...matches[0], id: 'newer' })).toBe('stale');
});

it('leaves a deleted player’s matches whole, under their last name', async () => {
  const match = duel([BOB, ALICE], '12 12');
  await importBackup({ profiles: [BOB, ALICE], matches: [match] });
  await saveProfile({ ...BOB, name: 'Rob' });
  await deleteProfile({ ...BOB, name: 'Rob' });
  await profilesLoaded();
  expect(savedProfiles().map(({ name }) => name)).toEqual(['Alice']);
  expect((await loadMatch(match.id)).value).toEqual({
    ...match,
    players: [{ ...match.players[0], name: 'Rob' }, match.players[1]],
  });
  expect(await allBouts(finishedList({ player: ALICE.id }))).toHaveLength(1);
});
