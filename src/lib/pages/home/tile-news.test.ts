import '../../../../tests/support/database';
import { expect, it } from 'vitest';
import { seededRandom } from '$lib/core/random';
import { saveMatch } from '$lib/storage/matches';
import { storageReady } from '$lib/storage/ready';
import { guests } from '../../../../tests/support/matches';
import { randomNight } from '../../../../tests/support/nights';
import { readNews } from './tile-news';

it('says who holds the cup only once the cup has been seen', async () => {
  await storageReady();
  const night = randomNight(seededRandom(1), guests(3));
  await saveMatch(night, 'move');
  expect((await readNews()).night).toBeUndefined();
  await saveMatch(night, 'result');
  expect((await readNews()).night).toEqual({
    line: expect.stringMatching(/^Player \d holds the cup$/),
    again: night.id,
  });
}, 30_000);
