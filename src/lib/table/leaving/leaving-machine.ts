import { assertEvent, assign, setup } from 'xstate';
import type { Ending, Host, Withdrawal } from '$lib/runtime/contract';

/** The events by which a match's header asks to leave. */
export type LeavingRequest = { type: 'ASK_ABANDON' } | { type: 'ASK_WITHDRAW' };

export interface LeavingInput {
  /** With one, the question is who withdraws. Without, it is whether to abandon. */
  readonly withdrawal?: Withdrawal;
  /** What abandoning would discard. */
  readonly whole: 'match' | Host['kind'];
}

export type LeavingOutput =
  { readonly choice: 'stay' | 'abandon' } | { readonly choice: 'withdraw'; readonly seat: number };

export type LeavingEvent =
  { type: 'ABANDON' } | { type: 'WITHDRAW'; seat: number } | { type: 'KEEP_PLAYING' };

/** The seat that withdraws, if that is how the question, or a match with a host, ended. */
export function leaverIn(output: LeavingOutput | Ending): number | undefined {
  return 'seat' in output ? output.seat : undefined;
}

/** How a match ends when the answer is not to stay. */
export function endingAfter(answer: LeavingOutput, isRoundHidden: boolean): Ending {
  return answer.choice === 'withdraw'
    ? { ending: 'withdrawn', seat: answer.seat, isRoundHidden }
    : { ending: 'abandoned' };
}

/** Asks before a match is abandoned or someone withdraws. Every match's statechart invokes it. */
export const leavingMachine = setup({
  types: {
    context: {} as LeavingInput & { readonly answer: LeavingOutput },
    events: {} as LeavingEvent,
    input: {} as LeavingInput,
    output: {} as LeavingOutput,
  },
  guards: {
    isWithdrawal: ({ context }) => context.withdrawal !== undefined,
    isCandidate({ context, event }) {
      assertEvent(event, 'WITHDRAW');
      return context.withdrawal?.candidates.some(({ seat }) => seat === event.seat) ?? false;
    },
  },
  actions: { answer: assign((_, answer: LeavingOutput) => ({ answer })) },
}).createMachine({
  id: 'leaving',
  context: ({ input }) => ({ ...input, answer: { choice: 'stay' } }),
  output: ({ context }) => context.answer,
  initial: 'opening',
  states: {
    opening: {
      always: [{ guard: 'isWithdrawal', target: 'confirmWithdraw' }, { target: 'confirmAbandon' }],
    },
    confirmAbandon: {
      on: {
        ABANDON: { target: 'answered', actions: { type: 'answer', params: { choice: 'abandon' } } },
        KEEP_PLAYING: 'answered',
      },
    },
    confirmWithdraw: {
      on: {
        WITHDRAW: {
          guard: 'isCandidate',
          target: 'answered',
          actions: {
            type: 'answer',
            params: ({ event }) => ({ choice: 'withdraw', seat: event.seat }),
          },
        },
        KEEP_PLAYING: 'answered',
      },
    },
    answered: { type: 'final' },
  },
});
