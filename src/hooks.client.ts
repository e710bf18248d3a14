import type { ClientInit } from '@sveltejs/kit';
import { withMessages } from '$lib/language/loading';
import { startLanguage } from '$lib/pages/shell/choose-language';
import { useGames } from '$lib/storage/games';

export const init: ClientInit = () => {
  useGames(async () => {
    const { CATALOGUE } = await withMessages(import('$lib/catalogue'));
    return CATALOGUE.map(({ record }) => record);
  });
  return startLanguage();
};
