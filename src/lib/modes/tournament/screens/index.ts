import { sure } from '$lib/core/result';
import { presentLineUp } from '$lib/table/line-up/screens';
import ConfirmAbandon from '$lib/table/leaving/screens/ConfirmAbandon.svelte';
import ConfirmWithdraw from '$lib/table/leaving/screens/ConfirmWithdraw.svelte';
import { screensFor, screen, childScreens } from '$lib/runtime/screen-table';
import { presentMatch } from '$lib/games/rpssl/screens/playing';
import {
  fixtureMatch,
  scheduleOf,
  type TournamentContext,
  type tournamentMachine,
} from '../machines/route-machine';
import { mayWithdraw } from '../rules/replay';
import Board from './Board.svelte';
import Champion from './Champion.svelte';
import FixtureWon from './FixtureWon.svelte';

function barView(context: TournamentContext): { canWithdraw: boolean; isOver: boolean } {
  const schedule = scheduleOf(context);
  return { canWithdraw: mayWithdraw(schedule).length > 0, isOver: schedule.current === undefined };
}

export const presentTournament = screensFor<
  typeof tournamentMachine,
  'opening' | 'nextFixture' | 'abandoned' | 'left'
>({
  lineUp: childScreens(() => presentLineUp),
  board: screen(Board, (context) => ({
    ...barView(context),
    tournament: sure(context.tournament),
    schedule: scheduleOf(context),
  })),
  playing: childScreens(() => presentMatch),
  fixtureWon: screen(FixtureWon, (context) => ({
    ...barView(context),
    match: fixtureMatch(context),
  })),
  champion: screen(Champion, ({ tournament }) => ({ tournament: sure(tournament) })),
  confirmAbandon: screen(ConfirmAbandon, () => ({ what: 'whole tournament' })),
  confirmWithdraw: screen(ConfirmWithdraw, (context) => {
    const schedule = scheduleOf(context);
    return {
      candidates: mayWithdraw(schedule).map((value) => ({
        value,
        label: sure(context.tournament?.players[value]).name,
      })),
      likeliest: sure(schedule.fixtures[sure(schedule.current)]?.seats[0]),
      consequence: 'drops out. Their opponents get walkovers, which count in nobody’s record.',
    };
  }),
});
