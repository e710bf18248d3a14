import type { Match } from './core/match';
import { sure } from './core/result';
import { hoops } from './games/hoops';
import { rpssl } from './games/rpssl';
import { tournament } from './modes/tournament';
import type { Definition } from './runtime/definition';

// Each is typed by its own kind of match, and `definitionFor` pairs it only with that kind.
/** Every game and mode. */
export const CATALOGUE = [
  hoops,
  rpssl,
  tournament,
] as readonly Definition<never>[] as readonly Definition[];

export function definitionFor({ game }: Pick<Match, 'game'>): Definition {
  return sure(CATALOGUE.find(({ record }) => record.game === game));
}
