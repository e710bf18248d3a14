import { enqueueActions, type EventObject } from 'xstate';
import { sure } from '$lib/core/result';
import type { HoopsGame } from '../rules/game';
import type { MatchContext, MatchEvent } from './match-context';

type ActionParams = object | undefined;
type Action<Params extends ActionParams, Event extends EventObject> = ReturnType<
  typeof enqueueActions<MatchContext, Event, Params, Event, never, never, never, never, never>
>;

/** Makes an action that adds one fact and announces it. Every fact is added by such an action. */
export function addFact<
  Params extends ActionParams = undefined,
  Event extends EventObject = MatchEvent,
>(
  gameAfter: (context: MatchContext, event: Event, params: Params) => HoopsGame,
): Action<Params, Event> {
  return enqueueActions(({ context, event, enqueue }, params) => {
    const game = gameAfter(context, event, params);
    const at = context.services.now();
    enqueue.assign({ game, playedAt: at });
    enqueue(() => context.announce({ type: 'FACT', fact: sure(game.match.facts.at(-1)), at }));
  });
}
