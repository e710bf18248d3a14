import type { Match } from './core/match';
import { sure } from './core/result';
import { hoops } from './games/hoops';
import { rpssl } from './games/rpssl';
import { allThrow } from './modes/all-throw';
import { daily } from './modes/daily';
import { mindDuel } from './modes/mind-duel';
import { challenge } from './modes/challenge';
import { night } from './modes/night';
import { settle } from './modes/settle';
import { tournament } from './modes/tournament';
import type { Definition } from './runtime/definition';

/** Every game and mode. Each is typed by its own kind of match, and is only ever given that kind. */
export const CATALOGUE = [
  hoops,
  rpssl,
  tournament,
  allThrow,
  mindDuel,
  night,
  settle,
  challenge,
  daily,
] as unknown as readonly Definition[];

export function definitionFor({ game }: Pick<Match, 'game'>): Definition {
  return sure(CATALOGUE.find(({ record }) => record.game === game));
}
