import { sure } from '$lib/core/result';
import { presentLineUp } from '$lib/lineup/screens';
import ConfirmAbandon from '$lib/ui/ConfirmAbandon.svelte';
import ConfirmWithdraw from '$lib/ui/ConfirmWithdraw.svelte';
import { presenterFor, show, showChild } from '$lib/ui/scene';
import { presentMatch } from '../../screens/playing';
import {
  fixtureMatch,
  standingOf,
  type TournamentContext,
  type tournamentMachine,
} from '../machine';
import { mayWithdraw } from '../rules';
import Board from './Board.svelte';
import Champion from './Champion.svelte';
import FixtureWon from './FixtureWon.svelte';

function barView(context: TournamentContext): { canWithdraw: boolean; isOver: boolean } {
  const standing = standingOf(context);
  return { canWithdraw: mayWithdraw(standing).length > 0, isOver: standing.current === undefined };
}

export const presentTournament = presenterFor<
  typeof tournamentMachine,
  'opening' | 'nextFixture' | 'abandoned' | 'left'
>({
  lineUp: showChild(() => presentLineUp),
  board: show(Board, (context) => ({
    ...barView(context),
    tournament: sure(context.tournament),
    standing: standingOf(context),
  })),
  playing: showChild(() => presentMatch),
  fixtureWon: show(FixtureWon, (context) => ({
    ...barView(context),
    match: fixtureMatch(context),
  })),
  champion: show(Champion, ({ tournament }) => ({ tournament: sure(tournament) })),
  confirmAbandon: show(ConfirmAbandon, () => ({ what: 'whole tournament' })),
  confirmWithdraw: show(ConfirmWithdraw, (context) => {
    const standing = standingOf(context);
    return {
      candidates: mayWithdraw(standing).map((value) => ({
        value,
        label: sure(context.tournament?.players[value]).name,
      })),
      likeliest: sure(standing.fixtures[sure(standing.current)]?.seats[0]),
      consequence: 'drops out. Their opponents get walkovers, which count in nobody’s record.',
    };
  }),
});
