import type { ClientInit } from '@sveltejs/kit';
import { CATALOGUE } from '$lib/catalogue';
import { loadMessages } from '$lib/language/loading';
import { useGames } from '$lib/storage/games';

export const init: ClientInit = () => {
  useGames(CATALOGUE.map(({ record }) => record));
  return loadMessages('first');
};
