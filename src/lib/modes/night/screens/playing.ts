import { t } from '$lib/language';
import { withMessages } from '$lib/language/loading';
import {
  childScreens,
  screen,
  screensFor,
  type Entry,
  type Scene,
  type Screens,
} from '$lib/runtime/screen-table';
import { leavingScreens } from '$lib/table/leaving/screens';
import { signInScreensWith } from '$lib/table/sign-in/screens';
import { eventOnScreen, type MatchContext } from '../machines/match-context';
import type { matchMachine } from '../machines/match-machine';
import Board from './Board.svelte';
import { boardView } from './board-view';
import InEvent from './InEvent.svelte';
import { lineUpWords } from './line-up-words';
import { eventNumber } from './outline';

type WithoutScreen = 'opening' | 'nextEvent' | 'choosingGame' | 'abandoned' | 'finished';

/** The row for an event: its game's own screens, which are told what the event is called. */
function eventScreens(
  load: () => Promise<{ matchScreens: Screens }>,
): Entry<MatchContext, never, string> {
  const ownScreens = childScreens(async () => (await load()).matchScreens);
  return async (snapshot, send, step) => {
    const scene = await ownScreens(snapshot, send, step);
    const event = eventOnScreen(snapshot.context);
    const occasion = {
      title: t(`night.eventName.${event.kind}`),
      note: eventNumber(snapshot.context.match, event),
    };
    return scene && { ...scene, screen: InEvent as Scene['screen'], view: { scene, occasion } };
  };
}

export const matchScreens = screensFor<typeof matchMachine, WithoutScreen>({
  board: screen(Board, boardView),
  joining: childScreens(() => signInScreensWith(lineUpWords)),
  shooting: eventScreens(() => withMessages(import('$lib/games/hoops/screens/playing'))),
  duelling: eventScreens(() => withMessages(import('$lib/games/rpssl/screens/playing'))),
  allThrowing: eventScreens(() => withMessages(import('$lib/modes/all-throw/screens/playing'))),
  leaving: childScreens(() => leavingScreens),
});
