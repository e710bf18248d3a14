// Every screen after the first pick.
import { sure } from '$lib/core/result';
import { matchScreens as duelScreens } from '$lib/games/rpssl/screens/playing';
import { matchScreens as allThrowScreens } from '$lib/modes/all-throw/screens/playing';
import { childScreens, screen, screensFor } from '$lib/runtime/screen-table';
import { heatOnScreen, type matchMachine } from '../machines/match-machine';
import type { RouteContext } from '../machines/route-machine';
import { playersIn } from '../rules/heat-matches';
import Answer from './Answer.svelte';
import { answerView } from './answer-view';
import AskStake from './AskStake.svelte';
import Tied from './Tied.svelte';

export const stake = screen(AskStake, ({ terms }: RouteContext) => terms);
export const answer = screen(Answer, ({ match }: RouteContext) => answerView(sure(match)));

type WithoutScreen = 'opening' | 'choosing' | 'judging' | 'abandoned' | 'finished';

export const matchScreens = screensFor<typeof matchMachine, WithoutScreen>({
  duel: childScreens(() => duelScreens),
  allThrow: childScreens(() => allThrowScreens),
  tied: screen(Tied, (context) => ({ players: playersIn(context.match, heatOnScreen(context)) })),
});
