import {
  assign,
  fromPromise,
  setup,
  type AnyStateMachine,
  type InputFrom,
  type OutputFrom,
  type ActorLogic,
  type Snapshot,
  type EventObject,
} from 'xstate';
import { sure } from '$lib/core/result';

/** The id of every statechart that stands in for a late one. */
export const STAND_IN = 'late';

export interface LateActor<Machine extends AnyStateMachine> {
  /** Invoke this as you would the statechart itself. */
  readonly logic: ActorLogic<Snapshot<OutputFrom<Machine>>, EventObject, InputFrom<Machine>>;
  /** Fetches the statechart ahead of time, so that it starts at once. */
  preload(): Promise<void>;
}

/** Keeps a statechart out of a route's first download. It is fetched when it is first invoked. */
export function lateActor<Machine extends AnyStateMachine>(
  load: () => Promise<Machine>,
): LateActor<Machine> {
  let machine: AnyStateMachine | undefined;

  async function preload(): Promise<void> {
    machine = await load();
  }

  const standIn = setup({
    types: { context: {} as { input: unknown; output?: unknown }, input: {} as unknown },
    actors: { fetch: fromPromise(preload) },
  }).createMachine({
    id: STAND_IN,
    context: ({ input }) => ({ input }),
    output: ({ context }) => context.output,
    initial: 'opening',
    states: {
      opening: { always: [{ guard: () => !!machine, target: 'running' }, { target: 'fetching' }] },
      fetching: { invoke: { src: 'fetch', onDone: 'running' } },
      running: {
        entry: assign(({ context, spawn }) => {
          spawn(sure(machine), { input: context.input });
          return {};
        }),
        on: {
          'xstate.done.actor.*': {
            target: 'done',
            actions: assign({ output: ({ event }) => event.output }),
          },
        },
      },
      done: { type: 'final' },
    },
  });

  return { logic: standIn as unknown as LateActor<Machine>['logic'], preload };
}
