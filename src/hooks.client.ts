import type { ClientInit } from '@sveltejs/kit';
import { loadMessages, withMessages } from '$lib/language/loading';
import { useGames } from '$lib/storage/games';

export const init: ClientInit = () => {
  useGames(async () => {
    const { CATALOGUE } = await withMessages(import('$lib/catalogue'));
    return CATALOGUE.map(({ record }) => record);
  });
  return loadMessages('first');
};
